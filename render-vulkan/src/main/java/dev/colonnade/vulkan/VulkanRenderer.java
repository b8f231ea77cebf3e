package dev.colonnade.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.Frame;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Window;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Instances;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.device.Validation;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.pass.FramePasses;
import dev.colonnade.vulkan.internal.window.GlfwWindow;
import dev.colonnade.vulkan.internal.window.Presenter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkInstance;

/** Joins the device, the passes and the window, and guards them against use from the wrong thread or after closing. */
final class VulkanRenderer implements Renderer {
    private final Thread owner = Thread.currentThread();
    private final Validation validation = new Validation();
    private final Scope scope;
    private final RenderOptions options;
    private final Gpu gpu;
    private final FramePasses passes;
    private final @Nullable Presenter presenter;
    private final Optional<Window> window;
    private boolean drawn;
    private boolean closed;

    /** Opens everything in {@code scope}, which the caller must close if this throws. */
    VulkanRenderer(Scope scope, RenderOptions options) {
        this.scope = scope;
        this.options = options;
        Instances.loadVulkan();
        GlfwWindow glfw = options.windowed() ? new GlfwWindow(scope, options) : null;
        VkInstance instance = Instances.create(
                scope, glfw == null ? List.of() : glfw.requiredExtensions(), options.validate() ? validation : null);
        long surface = glfw == null ? VK_NULL_HANDLE : glfw.createSurface(scope, instance);
        gpu = new Gpu(scope, instance, surface);
        Barriers barriers = new Barriers(scope, gpu.queue());
        passes = new FramePasses(scope, gpu, barriers, options.width(), options.height());
        presenter = glfw == null ? null : new Presenter(scope, gpu, barriers, glfw, surface, passes.picture());
        window = Optional.ofNullable(glfw).map(GuardedWindow::new);
    }

    @Override
    public void render(Frame frame) {
        checkUsable();
        if (presenter == null) {
            passes.record(frame, options.width(), options.height());
            gpu.queue().submitFrame(null, null);
            drawn = true;
        } else if (presenter.prepare()) {
            passes.record(frame, presenter.width(), presenter.height());
            presenter.submit();
            drawn = true;
        }
    }

    @Override
    public Screenshot screenshot() {
        checkUsable();
        if (!drawn) {
            throw new IllegalStateException("There is no screenshot until a frame has been drawn.");
        }
        return passes.screenshot();
    }

    @Override
    public void awaitIdle() {
        checkUsable();
        gpu.queue().finish();
    }

    @Override
    public Optional<Window> window() {
        checkUsable();
        return window;
    }

    @Override
    public String deviceName() {
        checkUsable();
        return gpu.name();
    }

    @Override
    public int drawCalls() {
        checkUsable();
        return passes.drawCalls();
    }

    @Override
    public int validationErrors() {
        return validation.errors();
    }

    /** Waits for the last frame and returns the number of instances that survived culling. */
    int visibleInstances() {
        checkUsable();
        return passes.visibleInstances();
    }

    @Override
    public void close() {
        checkThread();
        if (!closed) {
            closed = true;
            // The result is ignored: a lost device has nothing in flight, and must still be freed.
            vkDeviceWaitIdle(gpu.device());
            scope.close();
        }
    }

    private void checkUsable() {
        checkThread();
        if (closed) {
            throw new IllegalStateException("The renderer is closed.");
        }
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("Only the thread that opened the renderer, '" + owner.getName()
                    + "', may use it, not '" + Thread.currentThread().getName() + "'.");
        }
    }

    private final class GuardedWindow implements Window {
        private final GlfwWindow glfw;

        GuardedWindow(GlfwWindow glfw) {
            this.glfw = glfw;
        }

        @Override
        public void poll() {
            checkUsable();
            glfw.poll();
        }

        @Override
        public boolean closeRequested() {
            checkUsable();
            return glfw.closeRequested();
        }
    }
}
