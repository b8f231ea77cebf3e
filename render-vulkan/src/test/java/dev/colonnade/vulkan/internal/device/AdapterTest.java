package dev.colonnade.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdapterTest {
    private static final Adapter SOFTWARE = adapter("Software", VK_PHYSICAL_DEVICE_TYPE_CPU);
    private static final Adapter INTEGRATED = adapter("Integrated", VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU);
    private static final Adapter DISCRETE = adapter("Discrete", VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU);
    private static final Adapter OLD = adapter("Old", VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, "Vulkan 1.3");

    @Test
    void theStrongestKindOfDeviceThatLacksNothingIsChosen() {
        assertThat(Adapter.best(List.of(SOFTWARE, INTEGRATED, DISCRETE))).isSameAs(DISCRETE);
        assertThat(Adapter.best(List.of(OLD, SOFTWARE, INTEGRATED))).isSameAs(INTEGRATED);
    }

    @Test
    void withNoFitDeviceTheErrorSaysWhatEachLacks() {
        assertThatThrownBy(() -> Adapter.best(List.of(OLD)))
                .isInstanceOf(RenderException.class)
                .hasMessageContainingAll("Old lacks Vulkan 1.3", "mesa-vulkan-drivers");
    }

    private static Adapter adapter(String name, int type, String... lacks) {
        return new Adapter(null, name, type, new Limits(1, 1, 1, 1, 1, false), 0, List.of(lacks));
    }
}
