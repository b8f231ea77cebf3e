package dev.colonnade.render.internal;

import dev.colonnade.overlay.internal.surface.Surface;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.internal.frame.Frame;
import java.util.Optional;

/** A renderer as an engine drives it. Only the thread that opened it may use it. */
public interface FrameRenderer extends Renderer, AutoCloseable {
    /**
     * Copies what it needs from the frame and queues it for drawing. It waits only when too many frames are in flight.
     *
     * @throws RenderException if the device fails, or the frame is past one of its limits
     */
    void render(Frame frame);

    /** Where the next frame's overlay is collected. Games paint through the engine's {@code overlay()}. */
    Surface overlay();

    /** Frees everything on the device and closes the window. Safe to call twice. */
    @Override
    void close();

    /** The window that it draws to; empty when off screen. */
    Optional<PolledWindow> window();
}
