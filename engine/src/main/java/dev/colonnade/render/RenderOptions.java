package dev.colonnade.render;

/**
 * How to open a renderer.
 *
 * @param width of the frame in pixels when off screen, or of the window at first
 * @param windowed whether to open a window, or draw off screen
 * @param validate whether to check every graphics call, synchronization included; slow
 */
public record RenderOptions(String title, int width, int height, boolean windowed, boolean validate) {
    public RenderOptions {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A frame cannot be " + width + "x" + height + " pixels");
        }
    }
}
