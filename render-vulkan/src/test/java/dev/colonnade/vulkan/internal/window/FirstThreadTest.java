package dev.colonnade.vulkan.internal.window;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.render.RenderException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    @Test
    void onlyMacOsWithoutTheFlagIsRefused() {
        Map<String, String> flagged = Map.of("JAVA_STARTED_ON_FIRST_THREAD_42", "1");
        FirstThread.require("Linux", Map.of(), 42);
        FirstThread.require("Mac OS X", flagged, 42);
        assertThatThrownBy(() -> FirstThread.require("Mac OS X", flagged, 43))
                .isInstanceOf(RenderException.class)
                .hasMessageContaining("-XstartOnFirstThread");
    }
}
