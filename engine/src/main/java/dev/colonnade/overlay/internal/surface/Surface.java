package dev.colonnade.overlay.internal.surface;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.internal.font.Typeface;

/**
 * Collects shapes for a renderer's next frame, which draws them in order over its picture and then forgets them. Lengths are
 * finite and in pixels from the top left, and colours are sRGB {@code 0xAARRGGBB}.
 */
public interface Surface {
    /** Forgets what has been collected. */
    void clear();

    /** Cuts the shapes that follow to a rectangle. It must come before the first. */
    void clip(float left, float top, float right, float bottom);

    /** A rectangle, of which only a band of {@code thickness} inside its edge is drawn unless that is 0. */
    void box(float left, float top, float right, float bottom, float radius, float thickness, int argb);

    /** A line with square ends at two different points. */
    void line(float fromX, float fromY, float toX, float toY, float thickness, int argb);

    /** A part of a texture, which is given in its texels. A part with no width is all of it. */
    void image(
            Texture texture,
            float left,
            float top,
            float right,
            float bottom,
            float partX,
            float partY,
            float partWidth,
            float partHeight,
            int argb);

    /** A glyph whose em is {@code size}, with the pen at a point of the baseline. */
    void glyph(Typeface face, int glyph, float size, float x, float y, int argb);
}
