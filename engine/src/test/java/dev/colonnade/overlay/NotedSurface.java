package dev.colonnade.overlay;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.surface.Surface;
import java.util.ArrayList;
import java.util.List;

/** A surface that notes the colours of boxes and the places of glyphs. */
public final class NotedSurface implements Surface {
    public record Glyph(String face, int glyph, float x, float y) {}

    public final List<Integer> boxes = new ArrayList<>();
    public final List<Glyph> glyphs = new ArrayList<>();

    @Override
    public void clear() {
        boxes.clear();
        glyphs.clear();
    }

    @Override
    public void box(float left, float top, float right, float bottom, float radius, float thickness, int argb) {
        boxes.add(argb);
    }

    @Override
    public void glyph(Typeface face, int glyph, float size, float x, float y, int argb) {
        glyphs.add(new Glyph(face.name(), glyph, x, y));
    }

    @Override
    public void clip(float left, float top, float right, float bottom) {}

    @Override
    public void line(float fromX, float fromY, float toX, float toY, float thickness, int argb) {}

    @Override
    public void image(
            Texture texture,
            float left,
            float top,
            float right,
            float bottom,
            float partX,
            float partY,
            float partWidth,
            float partHeight,
            int argb) {}
}
