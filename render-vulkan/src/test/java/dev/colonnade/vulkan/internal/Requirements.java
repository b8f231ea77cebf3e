package dev.colonnade.vulkan.internal;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Adapter;
import dev.colonnade.vulkan.internal.device.Instances;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.device.Validation;
import java.util.List;
import java.util.Optional;

/** Skips a test that this machine cannot run, or fails it when {@code colonnade.requireRendering} is true. */
public final class Requirements {
    private static final Optional<String> NO_VULKAN = probeVulkan();

    private Requirements() {}

    /** Needs a Vulkan driver and the validation layer. */
    public static void vulkan() {
        NO_VULKAN.ifPresent(Requirements::missing);
    }

    /** Needs an X display too, because the window tests act on their window through Xlib. */
    public static void display() {
        vulkan();
        if (System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            missing("There is no X display. Run the tests through xvfb-run.");
        }
    }

    static void missing(String reason) {
        if (Boolean.getBoolean("colonnade.requireRendering")) {
            throw new AssertionError(reason);
        }
        abort(reason);
    }

    /** Stops short of opening a renderer, so that a fault in the renderer fails the tests and never skips them. */
    private static Optional<String> probeVulkan() {
        try (Scope scope = new Scope()) {
            Instances.loadVulkan();
            Adapter.choose(Instances.create(scope, List.of(), new Validation()), VK_NULL_HANDLE);
            return Optional.empty();
        } catch (RenderException e) {
            return Optional.of(e.getMessage());
        }
    }
}
