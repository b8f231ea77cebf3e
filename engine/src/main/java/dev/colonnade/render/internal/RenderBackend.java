package dev.colonnade.render.internal;

/** A way to draw, found through {@link java.util.ServiceLoader}. It loads no native library until it is opened. */
public interface RenderBackend {
    /**
     * Opens a renderer for the calling thread, which for a window must be the main thread.
     *
     * @throws RenderException with the cause and the remedy, if there is no driver, display or validation layer
     */
    FrameRenderer open(RenderOptions options);
}
