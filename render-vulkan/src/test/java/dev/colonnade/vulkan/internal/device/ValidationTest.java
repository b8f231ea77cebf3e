package dev.colonnade.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.CapturedLog;
import dev.colonnade.vulkan.internal.Requirements;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Proves that the count which the other tests expect to be zero can rise. */
class ValidationTest {
    private final Validation validation = new Validation();

    @BeforeAll
    static void needsVulkan() {
        Requirements.vulkan();
    }

    @Test
    void aMissingBarrierIsCountedAndLogged() {
        try (CapturedLog log = new CapturedLog();
                Scope scope = new Scope()) {
            Gpu gpu = new Gpu(scope, Instances.create(scope, List.of(), validation), VK_NULL_HANDLE);
            GpuBuffer buffer = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
            Barriers barriers = new Barriers(scope, gpu.queue());
            for (int value = 0; value < 2; value++) {
                barriers.prepare(buffer, Access.TRANSFER_WRITE);
                vkCmdFillBuffer(gpu.queue().commands(), buffer.handle(), 0, VK_WHOLE_SIZE, value);
            }
            assertThat(validation.errors()).isZero();

            vkCmdFillBuffer(gpu.queue().commands(), buffer.handle(), 0, VK_WHOLE_SIZE, 2);
            assertThat(validation.errors()).isEqualTo(1);
            assertThat(log.messages()).singleElement().asString().contains("SEVERE", "WRITE_AFTER_WRITE");
        }
    }

    @Test
    void anObjectLeftAtClosingIsCounted() {
        try (CapturedLog log = new CapturedLog()) {
            try (Scope scope = new Scope()) {
                Gpu gpu = new Gpu(scope, Instances.create(scope, List.of(), validation), VK_NULL_HANDLE);
                Handles.semaphore(new Scope(), gpu.device());
            }
            assertThat(validation.errors()).isPositive();
            assertThat(log.messages()).anyMatch(message -> message.contains("has not been destroyed"));
        }
    }
}
