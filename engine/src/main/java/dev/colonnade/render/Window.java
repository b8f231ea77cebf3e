package dev.colonnade.render;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;

/**
 * A desktop window with its input devices. An engine owns it, and only that engine's thread may use it.
 *
 * <p>Sizes and mouse positions are in <i>window coordinates</i>, which start at the top left and are the same on a dense
 * display as on a plain one: each is {@link #contentScale} pixels. A desktop may take a few frames to grant a request for
 * a size or a mode.
 */
public interface Window {

    void setTitle(String title);

    /** The width in window coordinates. It keeps its last value while the window has no area, so it is never 0. */
    int width();

    /** The height in window coordinates; see {@link #width}. */
    int height();

    /**
     * Asks for the size that the window has whenever it is {@link WindowMode#WINDOWED}, in window coordinates.
     *
     * @throws IllegalArgumentException if a side is less than 1, or more than the renderer can draw
     */
    void setSize(int width, int height);

    /** The display's pixels for each window coordinate: 1 on a plain display, and often 2 on a dense one. */
    float contentScale();

    WindowMode mode();

    /** Covers the monitor that the window is on, or returns to the place and size that it had before. */
    void setMode(WindowMode mode);

    /** What was last asked for; see {@link #setVsync}. */
    boolean hasVsync();

    /** Sets whether frames wait for the display's refresh. A driver that offers nothing else always waits. */
    void setVsync(boolean vsync);

    /** Whether the keyboard's input goes to this window. */
    boolean isFocused();

    boolean isCursorCaptured();

    /**
     * Hides the cursor and holds it in the window while that has the focus, or lets it go. A captured mouse keeps its
     * position and reports movement without bound, free of the desktop's acceleration where that is possible.
     */
    void setCursorCaptured(boolean captured);

    /** The text on the desktop's clipboard, or an empty one if it holds none. */
    String clipboard();

    void setClipboard(String text);

    /**
     * Adds to the known gamepads those of a text file in the format of SDL's {@code gamecontrollerdb.txt}. They hold for
     * the whole process, and replace earlier mappings of the same gamepads.
     *
     * @throws AssetException with the line and the cause, if any line is bad; then nothing is added
     */
    void loadGamepadMappings(Asset mappings);
}
