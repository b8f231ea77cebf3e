package dev.colonnade.vulkan.internal.window;

import dev.colonnade.render.internal.RenderOptions;

/**
 * A window's size when it last had an area, in pixels and in window coordinates. GLFW's own <i>units</i> are pixels on
 * Windows and X11, and window coordinates on macOS and Wayland; converting here hides that from games.
 */
public final class WindowSize {
    private final boolean hiDpi;
    private int pixelWidth;
    private int pixelHeight;
    private double unitsPerPixel = 1;
    private float contentScale = 1;
    private boolean hasArea;

    WindowSize(RenderOptions options) {
        hiDpi = options.hiDpi();
        pixelWidth = options.width();
        pixelHeight = options.height();
    }

    /** Takes a measurement. Of one with no area, it keeps only that fact. */
    public void set(int newPixelWidth, int newPixelHeight, double newUnitsPerPixel, float newContentScale) {
        hasArea = newPixelWidth > 0 && newPixelHeight > 0;
        if (hasArea) {
            pixelWidth = newPixelWidth;
            pixelHeight = newPixelHeight;
            unitsPerPixel = newUnitsPerPixel;
            contentScale = newContentScale;
        }
    }

    /** The width to draw at, in pixels. */
    public int frameWidth() {
        return hiDpi ? pixelWidth : width();
    }

    public int frameHeight() {
        return hiDpi ? pixelHeight : height();
    }

    boolean hasArea() {
        return hasArea;
    }

    int pixelWidth() {
        return pixelWidth;
    }

    int pixelHeight() {
        return pixelHeight;
    }

    int width() {
        return Math.max(1, Math.round(pixelWidth / contentScale));
    }

    int height() {
        return Math.max(1, Math.round(pixelHeight / contentScale));
    }

    float contentScale() {
        return contentScale;
    }

    double unitsPerCoordinate() {
        return unitsPerPixel * contentScale;
    }

    int toUnits(int coordinates) {
        return (int) Math.max(1, Math.round(coordinates * unitsPerCoordinate()));
    }
}
