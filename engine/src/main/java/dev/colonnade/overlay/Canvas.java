package dev.colonnade.overlay;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.backend.Surface;
import dev.colonnade.overlay.font.Typeface;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Painter} draws on. Lengths are in window coordinates from the top left, as the mouse's are. Colours are sRGB, as
 * {@code 0xAARRGGBB}, and blend as in a web page. Later shapes cover earlier ones. One with no area, or at a place that is not a
 * number, draws nothing. Each painter starts unclipped and opaque.
 */
public final class Canvas {
    private static final int WHITE = 0xFFFFFFFF;

    /** Past any picture, and near enough for a float to tell pixels apart. */
    private static final float FAR_PIXELS = 1 << 20;

    private final Clips clips = new Clips();
    private @Nullable Surface surface;
    private float width;
    private float height;
    private float scale = 1;
    private float opacity = 1;

    Canvas() {}

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    /** The pixels for each coordinate: 1 on a plain display, and often 2 on a dense one. */
    public float scale() {
        return scale;
    }

    /** Sets a factor for the alpha of all that follows, for fading. It is held between 0 and 1. */
    public void setOpacity(float value) {
        opacity = Math.clamp(value, 0, 1);
    }

    /** Cuts what follows to a rectangle, and to the clips before it, until {@link #popClip}. */
    public void pushClip(float x, float y, float w, float h) {
        Surface target = surface();
        clips.push(snap(x), snap(y), snap(x + w), snap(y + h));
        clips.applyTo(target);
    }

    public void popClip() {
        Surface target = surface();
        clips.pop();
        clips.applyTo(target);
    }

    /** Fills a rectangle. Its edges go to the nearest pixels, so they are sharp. */
    public void fill(float x, float y, float w, float h, int argb) {
        fill(x, y, w, h, 0, argb);
    }

    /** Fills a rectangle with round corners. A square with a radius of half its side or more is a disc. */
    public void fill(float x, float y, float w, float h, float radius, int argb) {
        box(x, y, w, h, radius, 0, argb);
    }

    /** Draws a band inside the edge of a rectangle with round corners. It is a whole number of pixels thick, and at least one. */
    public void outline(float x, float y, float w, float h, float radius, float thickness, int argb) {
        if (thickness > 0) {
            box(x, y, w, h, radius, Math.max(1, snap(thickness)), argb);
        }
    }

    /** Draws a line with square ends. A level or upright one is as sharp as a rectangle, and others are smoothed. */
    public void line(float fromX, float fromY, float toX, float toY, float thickness, int argb) {
        Surface target = surface();
        if (fromY == toY) {
            fill(Math.min(fromX, toX), fromY - thickness / 2, Math.abs(toX - fromX), thickness, argb);
        } else if (fromX == toX) {
            fill(fromX - thickness / 2, Math.min(fromY, toY), thickness, Math.abs(toY - fromY), argb);
        } else if (thickness > 0 && Float.isFinite((fromX + fromY + toX + toY + thickness) * scale)) {
            target.line(fromX * scale, fromY * scale, toX * scale, toY * scale, thickness * scale, faded(argb));
        }
    }

    /** Stretches a texture over a rectangle. */
    public void image(Texture texture, float x, float y, float w, float h) {
        image(texture, x, y, w, h, WHITE);
    }

    /** The same, with each texel multiplied by a tint. */
    public void image(Texture texture, float x, float y, float w, float h, int tint) {
        part(texture, x, y, w, h, 0, 0, 0, 0, tint);
    }

    /** The same for a part of the texture, given in texels from its top left. */
    public void image(
            Texture texture,
            float x,
            float y,
            float w,
            float h,
            float partX,
            float partY,
            float partWidth,
            float partHeight,
            int tint) {
        if (partWidth > 0 && partHeight > 0 && Float.isFinite(partX + partY + partWidth + partHeight)) {
            part(texture, x, y, w, h, partX, partY, partWidth, partHeight, tint);
        }
    }

    /** Draws text whose first line has its top at {@code y}. Each line starts, is centred or ends at {@code x}. */
    public void text(CharSequence text, float x, float y, TextStyle style) {
        lines(text, x, y, Float.POSITIVE_INFINITY, style, text.length());
    }

    /** Draws text that is wrapped and aligned between {@code x} and {@code x + w}. */
    public void text(CharSequence text, float x, float y, float w, TextStyle style) {
        text(text, x, y, w, style, text.length());
    }

    /** The same, but shows only the first {@code count} {@code char}s, each where it is in the whole, as for typing a line out. */
    public void text(CharSequence text, float x, float y, float w, TextStyle style, int count) {
        lines(text, x + aligned(w, style), y, w, style, count);
    }

    void open(Surface target, float newWidth, float newHeight, float newScale) {
        surface = target;
        width = newWidth;
        height = newHeight;
        scale = newScale;
        opacity = 1;
        clips.reset(snap(width), snap(height));
        clips.applyTo(target);
    }

    void close() {
        surface = null;
    }

    private void box(float x, float y, float w, float h, float radius, float bandPixels, int argb) {
        Surface target = surface();
        if (shows(x, y, w, h)) {
            target.box(
                    snap(x),
                    snap(y),
                    farEdge(x, w),
                    farEdge(y, h),
                    radius > 0 ? Math.min(radius * scale, FAR_PIXELS) : 0,
                    bandPixels,
                    faded(argb));
        }
    }

    private void part(
            Texture texture,
            float x,
            float y,
            float w,
            float h,
            float partX,
            float partY,
            float partWidth,
            float partHeight,
            int tint) {
        Surface target = surface();
        if (shows(x, y, w, h)) {
            target.image(
                    Objects.requireNonNull(texture),
                    snap(x),
                    snap(y),
                    farEdge(x, w),
                    farEdge(y, h),
                    partX,
                    partY,
                    partWidth,
                    partHeight,
                    faded(tint));
        }
    }

    private void lines(CharSequence text, float anchor, float y, float wrapWidth, TextStyle style, int count) {
        Surface target = surface();
        float reach = 2 * style.size() * scale;
        for (int start = 0, line = 0; start < Math.min(count, text.length()); line++) {
            int end = LineBreaks.end(text, start, style, wrapWidth);
            float baseline = snap(y + line * style.lineHeight() + style.baseline());
            if (clips.showsRows(baseline - reach, baseline + reach)) {
                float left = style.align() == TextStyle.Align.LEFT
                        ? anchor
                        : anchor - aligned(style.advance(text, start, end), style);
                glyphs(target, text, start, Math.min(end, count), snap(left), baseline, style);
            }
            start = LineBreaks.next(text, end);
        }
    }

    private void glyphs(
            Surface target, CharSequence text, int start, int end, float left, float baseline, TextStyle style) {
        float em = style.size() * scale;
        float pen = left;
        for (int i = start, before = Spacing.START; i < end; i += Character.charCount(before)) {
            int character = Character.codePointAt(text, i);
            pen += Spacing.kerning(style.font(), before, character) * em;
            float next = pen + Spacing.advance(style.font(), character) * em;
            if (Spacing.hasInk(character) && clips.shows(pen - em, baseline - 2 * em, next + em, baseline + 2 * em)) {
                Typeface face = style.font().faceOf(character);
                target.glyph(face, face.glyph(character), em, pen, baseline, faded(style.argb()));
            }
            pen = next;
            before = character;
        }
    }

    private static float aligned(float length, TextStyle style) {
        return switch (style.align()) {
            case LEFT -> 0;
            case CENTER -> length / 2;
            case RIGHT -> length;
        };
    }

    private boolean shows(float x, float y, float w, float h) {
        return w > 0 && h > 0 && clips.shows(snap(x), snap(y), farEdge(x, w), farEdge(y, h));
    }

    /** What has any size keeps a pixel. */
    private float farEdge(float start, float length) {
        return Math.max(snap(start + length), snap(start) + 1);
    }

    private float snap(float coordinate) {
        return (float) Math.floor(Math.clamp(coordinate * scale, -FAR_PIXELS, FAR_PIXELS) + 0.5f);
    }

    private int faded(int argb) {
        return Math.round((argb >>> 24) * opacity) << 24 | (argb & 0xFFFFFF);
    }

    private Surface surface() {
        if (surface == null) {
            throw new IllegalStateException("A canvas can be drawn on only while its painter is called.");
        }
        return surface;
    }
}
