package dev.colonnade.vulkan.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.KHRSurface.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class SwapchainTest {
    @Test
    void withoutVsyncTheOfferedModeThatWaitsLeastIsChosen() {
        int fifo = VK_PRESENT_MODE_FIFO_KHR;
        int mailbox = VK_PRESENT_MODE_MAILBOX_KHR;
        int immediate = VK_PRESENT_MODE_IMMEDIATE_KHR;
        assertThat(Swapchain.chooseUnsyncedMode(List.of(fifo, mailbox, immediate)))
                .isEqualTo(immediate);
        assertThat(Swapchain.chooseUnsyncedMode(List.of(fifo, mailbox))).isEqualTo(mailbox);
        assertThat(Swapchain.chooseUnsyncedMode(List.of(fifo))).isEqualTo(fifo);
    }
}
