package dev.colonnade.vulkan.internal;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.overlay.internal.surface.Surface;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Guard;
import dev.colonnade.vulkan.internal.device.Instances;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.device.Validation;
import dev.colonnade.vulkan.internal.frame.FramePasses;
import dev.colonnade.vulkan.internal.overlay.OverlayPass;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.timing.PassTimer;
import dev.colonnade.vulkan.internal.window.Gauge;
import dev.colonnade.vulkan.internal.window.GlfwWindow;
import dev.colonnade.vulkan.internal.window.Presenter;
import dev.colonnade.vulkan.internal.window.WindowSize;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkInstance;

/** Joins the device, the passes and the window. */
final class VulkanRenderer implements FrameRenderer {
    private final Guard guard = new Guard();
    private final Validation validation = new Validation();
    private final Scope scope;
    private final RenderOptions options;
    private final Gpu gpu;
    private final RenderContext context;
    private final FramePasses passes;
    private final OverlayPass overlay;
    private final PassTimer timer;
    private final @Nullable Presenter presenter;
    private final Optional<PolledWindow> window;
    private final @Nullable WindowSize windowSize;
    private boolean drawn;

    /** Opens everything in {@code scope}, which the caller must close if this throws. */
    VulkanRenderer(Scope scope, RenderOptions options, Gauge gauge) {
        this.scope = scope;
        this.options = options;
        Instances.loadVulkan();
        GlfwWindow glfw = options.windowed() ? new GlfwWindow(scope, guard, gauge, options) : null;
        VkInstance instance = Instances.create(
                scope, glfw == null ? List.of() : glfw.requiredExtensions(), options.validate() ? validation : null);
        long surface = glfw == null ? VK_NULL_HANDLE : glfw.createSurface(scope, instance);
        gpu = new Gpu(scope, instance, surface);
        context = new RenderContext(scope, gpu, options.pipelineCache());
        Assets assets = new Assets(context);
        passes = new FramePasses(scope, context, assets, options.width(), options.height());
        overlay = new OverlayPass(scope, context, assets, passes.picture());
        timer = new PassTimer(scope, gpu, context.barriers());
        presenter =
                glfw == null ? null : new Presenter(scope, gpu, context.barriers(), glfw, surface, passes.picture());
        window = Optional.ofNullable(glfw);
        windowSize = glfw == null ? null : glfw.size();
        if (glfw != null) {
            glfw.limitSize(gpu.limits().imageSize());
        }
    }

    @Override
    public void render(Frame frame) {
        guard.check();
        try {
            if (presenter == null) {
                record(frame);
                gpu.queue().submitFrame(null, null);
                drawn = true;
            } else if (presenter.prepare()) {
                record(frame);
                presenter.submit();
                drawn = true;
            }
        } finally {
            overlay.surface().clear();
        }
    }

    private void record(Frame frame) {
        boolean recorded = false;
        timer.beginFrame();
        try {
            passes.record(frame, width(), height());
            overlay.run();
            recorded = true;
        } finally {
            timer.endFrame(recorded);
            if (!recorded) {
                // Else the next frame would rewrite descriptors that these commands have bound, and the memory that
                // this one gave up, perhaps for lack of it, would never be freed.
                gpu.queue().finish();
            }
        }
    }

    @Override
    public Surface overlay() {
        guard.check();
        return overlay.surface();
    }

    @Override
    public Subscription timePasses() {
        guard.check();
        return timer.start();
    }

    @Override
    public SequencedMap<String, Duration> passTimes() {
        guard.check();
        return timer.times();
    }

    @Override
    public Screenshot screenshot() {
        guard.check();
        if (!drawn) {
            throw new IllegalStateException("There is no screenshot until a frame has been drawn.");
        }
        return passes.screenshot();
    }

    @Override
    public void awaitIdle() {
        guard.check();
        gpu.queue().finish();
        timer.readAll();
    }

    @Override
    public int width() {
        guard.check();
        return windowSize == null ? options.width() : windowSize.frameWidth();
    }

    @Override
    public int height() {
        guard.check();
        return windowSize == null ? options.height() : windowSize.frameHeight();
    }

    @Override
    public Optional<PolledWindow> window() {
        guard.check();
        return window;
    }

    @Override
    public String deviceName() {
        guard.check();
        return gpu.name();
    }

    @Override
    public int drawCalls() {
        guard.check();
        return context.drawCalls();
    }

    @Override
    public int validationErrors() {
        return validation.errors();
    }

    /** Waits for the last frame and returns the number of instances that survived culling. */
    int visibleInstances() {
        guard.check();
        return passes.visibleInstances();
    }

    /** The same for their triangles. */
    long visibleTriangles() {
        return passes.visibleTriangles();
    }

    /** What the last frame copied to the device, without geometry and textures. */
    long uploadedBytes() {
        return passes.uploadedBytes();
    }

    /** The {@code VkPresentModeKHR} of the window's last frame. */
    int presentMode() {
        return Objects.requireNonNull(presenter).presentMode();
    }

    /** Waits for the last frame and returns the memory that buffers and images hold. */
    long allocatedBytes() {
        awaitIdle();
        return gpu.allocatedBytes();
    }

    @Override
    public void close() {
        if (guard.close()) {
            // The result is ignored: a lost device has nothing in flight, and must still be freed.
            vkDeviceWaitIdle(gpu.device());
            scope.close();
        }
    }
}
