package dev.colonnade.engine;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An engine's renderer and window, either of which it may lack, and what it shows on them. */
final class Presentation {
    private final @Nullable FrameRenderer renderer;
    private final @Nullable PolledWindow window;
    private final WindowResizedEmitter resized;
    private final Painters overlay;
    private @Nullable SceneFrames frames;
    private int width;
    private int height;

    Presentation(@Nullable FrameRenderer renderer, EventBus bus, DeviceInput devices, Painters overlay) {
        this.overlay = overlay;
        this.renderer = renderer;
        window = renderer == null ? null : renderer.window().orElse(null);
        resized = bus.emitter(WindowResizedEmitter.class);
        if (window != null) {
            window.setInput(devices);
        }
        width = window != null ? window.width() : renderer != null ? renderer.width() : 1280;
        height = window != null ? window.height() : renderer != null ? renderer.height() : 720;
    }

    Optional<Renderer> renderer() {
        return Optional.ofNullable(renderer);
    }

    @Nullable
    PolledWindow window() {
        return window;
    }

    /** In the mouse's coordinates. With no renderer, the host's or that of the default window. */
    int width() {
        return width;
    }

    int height() {
        return height;
    }

    void show(Simulation simulation) {
        frames = renderer == null ? null : new SceneFrames(simulation);
    }

    void poll() {
        if (window != null) {
            window.poll();
            follow(window.width(), window.height());
        }
    }

    void setHostSize(int newWidth, int newHeight) {
        if (renderer != null) {
            throw new IllegalStateException(
                    "The view has the size of the engine's renderer. Only with Display.NONE can it be set.");
        } else if (newWidth < 0 || newHeight < 0) {
            throw new IllegalArgumentException("A view cannot be " + newWidth + "x" + newHeight);
        } else if (newWidth > 0 && newHeight > 0) {
            follow(newWidth, newHeight);
        }
    }

    private void follow(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            resized.emit(width, height);
        }
    }

    void draw(Simulation simulation, float interpolation, boolean waitsForLoads) {
        if (renderer == null || frames == null) {
            MeshTracker.of(simulation).skipFrame();
            return;
        }
        if (waitsForLoads) {
            frames.awaitMeshes();
        }
        float scale = window == null || renderer.width() == width ? 1 : window.contentScale();
        overlay.paint(renderer.overlay(), renderer.width() / scale, renderer.height() / scale, scale);
        renderer.render(frames.frame(interpolation));
    }

    void close() {
        if (renderer != null) {
            renderer.close();
        }
    }
}
