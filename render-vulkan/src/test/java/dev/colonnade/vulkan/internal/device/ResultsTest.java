package dev.colonnade.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import org.junit.jupiter.api.Test;

class ResultsTest {
    @Test
    void aLostDeviceAndExhaustedMemorySayWhatFailedAndWhatToDo() {
        assertThatThrownBy(() -> Results.check(VK_ERROR_DEVICE_LOST, "submit a frame"))
                .isInstanceOf(RenderException.class)
                .hasMessageContainingAll("Could not submit a frame", "reset or removed", "Restart");
        assertThatThrownBy(() -> Results.check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "allocate an image"))
                .hasMessageContainingAll("Could not allocate an image", "out of memory", "smaller textures");
    }
}
