package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.window.Gauge;
import dev.colonnade.vulkan.internal.window.GlfwGauge;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives each test a validated renderer, and fails the test on any validation error, objects left at closing too. In a static
 * field it gives all the tests of a class the same one, which builds its pipelines only once.
 */
final class Stage implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    /** Odd, so that one pixel's centre lies exactly ahead of the camera. */
    static final int SIZE = 101;

    private final RenderOptions options;
    private final Gauge gauge;
    private Scope scope = new Scope();
    private boolean isShared;
    private int errorsReported;
    VulkanRenderer renderer;

    Stage() {
        this(new RenderOptions("Test", SIZE, SIZE, false, true));
    }

    Stage(RenderOptions options) {
        this(options, new GlfwGauge());
    }

    Stage(RenderOptions options, Gauge gauge) {
        this.options = options;
        this.gauge = gauge;
    }

    /** Replaces a shared renderer, for a test that counts memory. */
    void renew() {
        close();
        scope = new Scope();
        errorsReported = 0;
        renderer = new VulkanRenderer(scope, options, gauge);
    }

    Picture draw(Frame frame) {
        renderer.render(frame);
        return new Picture(renderer.screenshot());
    }

    /** The device's memory, once every frame in flight has been this one. */
    long bytesHeldFor(Frame frame) {
        for (int i = 0; i < 3; i++) {
            renderer.render(frame);
        }
        return renderer.allocatedBytes();
    }

    PolledWindow window() {
        return renderer.window().orElseThrow();
    }

    /** Polls the window until the desktop has caught up. */
    void pollUntil(String goal, BooleanSupplier reached) {
        pollUntil(goal, () -> {}, reached);
    }

    void pollUntil(String goal, Runnable afterEachPoll, BooleanSupplier reached) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        do {
            assertThat(deadline - System.nanoTime())
                    .as("time left until " + goal)
                    .isPositive();
            LockSupport.parkNanos(1_000_000);
            window().poll();
            afterEachPoll.run();
        } while (!reached.getAsBoolean());
    }

    /** Counts the frames of half a second. A loop that spins runs thousands; a slow machine only makes them fewer. */
    int framesInHalfASecond(Frame frame) {
        int frames = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < 500_000_000; frames++) {
            window().poll();
            renderer.render(frame);
        }
        return frames;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        isShared = true;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        if (options.windowed()) {
            Requirements.display();
        }
        Requirements.vulkan();
        if (renderer == null) {
            renderer = new VulkanRenderer(scope, options, gauge);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (!isShared) {
            close();
        } else if (renderer != null) {
            renderer.awaitIdle();
            assertNoNewErrors();
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close();
    }

    private void close() {
        if (renderer == null) {
            scope.close();
        } else {
            renderer.close();
            assertNoNewErrors();
        }
    }

    private void assertNoNewErrors() {
        int before = errorsReported;
        errorsReported = renderer.validationErrors();
        assertThat(errorsReported - before).as("validation errors").isZero();
    }
}
