package dev.colonnade.overlay;

import dev.colonnade.mesh.Texture;

/**
 * What a {@link Painter} draws on. Lengths are in window coordinates from the top left, as the mouse's are. Colours are sRGB, as
 * {@code 0xAARRGGBB}, and blend as in a web page. Later shapes cover earlier ones. One with no area, or at a place that is not a
 * number, draws nothing. Each painter starts unclipped and opaque.
 */
public interface Canvas {

    float width();

    float height();

    /** The pixels for each coordinate: 1 on a plain display, and often 2 on a dense one. */
    float scale();

    /** Sets a factor for the alpha of all that follows, for fading. It is held between 0 and 1. */
    void setOpacity(float value);

    /** Cuts what follows to a rectangle, and to the clips before it, until {@link #popClip}. */
    void pushClip(float x, float y, float w, float h);

    void popClip();

    /** Fills a rectangle. Its edges go to the nearest pixels, so they are sharp. */
    void fill(float x, float y, float w, float h, int argb);

    /** Fills a rectangle with round corners. A square with a radius of half its side or more is a disc. */
    void fill(float x, float y, float w, float h, float radius, int argb);

    /** Draws a band inside the edge of a rectangle with round corners. It is a whole number of pixels thick, and at least one. */
    void outline(float x, float y, float w, float h, float radius, float thickness, int argb);

    /** Draws a line with square ends. A level or upright one is as sharp as a rectangle, and others are smoothed. */
    void line(float fromX, float fromY, float toX, float toY, float thickness, int argb);

    /** Stretches a texture over a rectangle. */
    void image(Texture texture, float x, float y, float w, float h);

    /** The same, with each texel multiplied by a tint. */
    void image(Texture texture, float x, float y, float w, float h, int tint);

    /** The same for a part of the texture, given in texels from its top left. */
    void image(
            Texture texture,
            float x,
            float y,
            float w,
            float h,
            float partX,
            float partY,
            float partWidth,
            float partHeight,
            int tint);

    /** Draws text whose first line has its top at {@code y}. Each line starts, is centred or ends at {@code x}. */
    void text(CharSequence text, float x, float y, TextStyle style);

    /** Draws text that is wrapped and aligned between {@code x} and {@code x + w}. */
    void text(CharSequence text, float x, float y, float w, TextStyle style);

    /** The same, but shows only the first {@code count} {@code char}s, each where it is in the whole, as for typing a line out. */
    void text(CharSequence text, float x, float y, float w, TextStyle style, int count);
}
