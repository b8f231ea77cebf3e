package dev.colonnade.render;

import dev.colonnade.ecs.event.Subscription;
import java.time.Duration;
import java.util.SequencedMap;

/** What draws an engine's frames, to a window or off screen. The engine owns it, and only the engine's thread may use it. */
public interface Renderer {

    /** Waits for the last frame and returns its pixels. */
    Screenshot screenshot();

    /** Waits until every queued frame has been drawn. */
    void awaitIdle();

    /**
     * The width of the frame in pixels. It follows a window's size from frame to frame, and keeps its last value
     * while the window has no area, so it is never 0.
     */
    int width();

    /** The height of the frame in pixels; see {@link #width}. */
    int height();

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

    /** The errors that validation has reported so far. It can still be read once the engine has closed. */
    int validationErrors();
}
