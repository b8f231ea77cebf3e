package dev.colonnade.render;

/** How a {@link Window} occupies the desktop. No mode changes a monitor's resolution. */
public enum WindowMode {
    /** A window with a frame, which the user can move and resize. */
    WINDOWED,

    /** Takes over a monitor, and is minimised when it loses the focus. */
    FULL_SCREEN,

    /** A window with no frame that covers a monitor, and stays there when it loses the focus. */
    BORDERLESS
}
