package dev.colonnade.render.internal;

import dev.colonnade.render.WindowMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to open a renderer. The title, the mode, vsync and HiDPI concern only a window.
 *
 * @param width of the frame in pixels when off screen, or of the window at first, in its coordinates
 * @param windowed whether to open a window, or draw off screen
 * @param validate whether to check every graphics call, synchronization included; slow
 * @param vsync whether frames wait for the display's refresh
 * @param hiDpi whether to draw every pixel of a dense display, or one for each window coordinate and scale that up
 * @param pipelineCache the file that keeps compiled pipelines between runs, or null
 */
public record RenderOptions(
        String title,
        int width,
        int height,
        boolean windowed,
        boolean validate,
        WindowMode mode,
        boolean vsync,
        boolean hiDpi,
        @Nullable Path pipelineCache) {
    public RenderOptions {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A frame cannot be " + width + "x" + height + " pixels");
        }
    }

    /** Options whose window, if there is one, is an ordinary one with vsync and HiDPI. */
    public RenderOptions(String title, int width, int height, boolean windowed, boolean validate) {
        this(title, width, height, windowed, validate, WindowMode.WINDOWED, true, true, null);
    }
}
