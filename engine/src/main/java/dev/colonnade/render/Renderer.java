package dev.colonnade.render;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.overlay.backend.Surface;
import java.time.Duration;
import java.util.Optional;
import java.util.SequencedMap;

/** Draws frames to a window or off screen. Only the thread that opened a renderer may use it. */
public interface Renderer extends AutoCloseable {
    /**
     * Copies what it needs from the frame and queues it for drawing. It waits only when too many frames are in flight.
     *
     * @throws RenderException if the device fails, or the frame is past one of its limits
     */
    void render(Frame frame);

    /** Where the next frame's overlay is collected. Games paint through the engine's {@code overlay()}. */
    Surface overlay();

    /** Waits for the last frame and returns its pixels. */
    Screenshot screenshot();

    /** Waits until every queued frame has been drawn. */
    void awaitIdle();

    /**
     * The width of the frame in pixels. It follows a window's size at each {@link Window#poll}, and keeps its last value
     * while the window has no area, so it is never 0.
     */
    int width();

    /** The height of the frame in pixels; see {@link #width}. */
    int height();

    /** The window that it draws to; empty when off screen. */
    Optional<Window> window();

    /** The name of the graphics device. */
    String deviceName();

    /** The draw commands recorded for the last frame. */
    int drawCalls();

    /** Measures the device's time for each pass of the frames from now on, until the result is closed. */
    Subscription timePasses();

    /**
     * The times of the last measured frame that is known to be finished: about two frames ago, or after {@link #awaitIdle} the
     * last. They are in the order drawn, with passes of one name summed. It never waits. It is empty while nothing
     * {@linkplain #timePasses measures}, or if the device has no clock.
     */
    SequencedMap<String, Duration> passTimes();

    /** The errors that validation has reported so far. It can still be read after {@link #close}. */
    int validationErrors();

    /** Frees everything on the device and closes the window. Safe to call twice. */
    @Override
    void close();
}
