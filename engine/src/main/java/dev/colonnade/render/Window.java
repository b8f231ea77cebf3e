package dev.colonnade.render;

/** A desktop window, owned by its {@link Renderer}. */
public interface Window {
    /** Handles the desktop's pending events. While nothing can be drawn, as when minimised, it waits briefly for one. */
    void poll();

    /** Whether the user has asked to close the window. */
    boolean closeRequested();
}
