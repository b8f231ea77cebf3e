package dev.colonnade.overlay.internal;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.overlay.internal.font.LineBreaks;
import dev.colonnade.overlay.internal.font.Spacing;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.font.Typefaces;
import dev.colonnade.overlay.internal.surface.Surface;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks what a painter draws, lays its text out, and hands it to a renderer's surface. */
public final class SurfaceCanvas implements Canvas {
    private static final int WHITE = 0xFFFFFFFF;

    /** Past any picture, and near enough for a float to tell pixels apart. */
    private static final float FAR_PIXELS = 1 << 20;

    private final Clips clips = new Clips();
    private @Nullable Surface surface;
    private float width;
    private float height;
    private float scale = 1;
    private float opacity = 1;

    SurfaceCanvas() {}

    @Override
    public float width() {
        return width;
    }

    @Override
    public float height() {
        return height;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public void setOpacity(float value) {
        opacity = Math.clamp(value, 0, 1);
    }

    @Override
    public void pushClip(float x, float y, float w, float h) {
        Surface target = surface();
        clips.push(snap(x), snap(y), snap(x + w), snap(y + h));
        clips.applyTo(target);
    }

    @Override
    public void popClip() {
        Surface target = surface();
        clips.pop();
        clips.applyTo(target);
    }

    @Override
    public void fill(float x, float y, float w, float h, int argb) {
        fill(x, y, w, h, 0, argb);
    }

    @Override
    public void fill(float x, float y, float w, float h, float radius, int argb) {
        box(x, y, w, h, radius, 0, argb);
    }

    @Override
    public void outline(float x, float y, float w, float h, float radius, float thickness, int argb) {
        if (thickness > 0) {
            box(x, y, w, h, radius, Math.max(1, snap(thickness)), argb);
        }
    }

    @Override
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

    @Override
    public void image(Texture texture, float x, float y, float w, float h) {
        image(texture, x, y, w, h, WHITE);
    }

    @Override
    public void image(Texture texture, float x, float y, float w, float h, int tint) {
        part(texture, x, y, w, h, 0, 0, 0, 0, tint);
    }

    @Override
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

    @Override
    public void text(CharSequence text, float x, float y, TextStyle style) {
        lines(text, x, y, Float.POSITIVE_INFINITY, style, text.length());
    }

    @Override
    public void text(CharSequence text, float x, float y, float w, TextStyle style) {
        text(text, x, y, w, style, text.length());
    }

    @Override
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
            int end = LineBreaks.end(text, start, (Typefaces) style.font(), style.size(), wrapWidth);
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
        Typefaces font = (Typefaces) style.font();
        for (int i = start, before = Spacing.START; i < end; i += Character.charCount(before)) {
            int character = Character.codePointAt(text, i);
            pen += Spacing.kerning(font, before, character) * em;
            float next = pen + Spacing.advance(font, character) * em;
            if (Spacing.hasInk(character) && clips.shows(pen - em, baseline - 2 * em, next + em, baseline + 2 * em)) {
                Typeface face = font.faceOf(character);
                target.glyph(face, face.glyph(character), em, pen, baseline, faded(style.color()));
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
