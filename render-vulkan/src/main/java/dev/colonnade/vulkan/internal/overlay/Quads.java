package dev.colonnade.vulkan.internal.overlay;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.overlay.internal.surface.Surface;
import dev.colonnade.render.RenderException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;

/** The shapes of the next frame. It touches nothing of the device. */
final class Quads implements Surface {
    private static final int MAX_COUNT = 1 << 18;

    private final List<Quad> quads = new ArrayList<>();
    private final Vector4f clip = new Vector4f();
    private int count;

    int count() {
        return count;
    }

    Quad get(int index) {
        return quads.get(index);
    }

    @Override
    public void clear() {
        for (int i = 0; i < count; i++) {
            quads.get(i).texture = null;
            quads.get(i).face = null;
        }
        count = 0;
    }

    @Override
    public void clip(float left, float top, float right, float bottom) {
        // One with no area, or with a NaN, lets nothing through.
        if (left < right && top < bottom) {
            clip.set(left, top, right, bottom);
        } else {
            clip.zero();
        }
    }

    @Override
    public void box(float left, float top, float right, float bottom, float radius, float thickness, int argb) {
        Quad quad = add(Quad.Kind.BOX, argb);
        quad.cover(left, top, right, bottom);
        quad.radius = Math.min(radius, Math.min(quad.half.x, quad.half.y));
        quad.thickness = thickness;
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, float thickness, int argb) {
        float length = (float) Math.hypot(toX - fromX, toY - fromY);
        Quad quad = add(Quad.Kind.BOX, argb);
        quad.centre.set((fromX + toX) / 2, (fromY + toY) / 2);
        quad.half.set(length / 2, thickness / 2);
        if (length > 0) {
            quad.axis.set((toX - fromX) / length, (toY - fromY) / length);
        }
    }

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
            int argb) {
        Quad quad = add(texture.source() == Texture.Source.VIEW ? Quad.Kind.OPAQUE_IMAGE : Quad.Kind.IMAGE, argb);
        quad.cover(left, top, right, bottom);
        quad.part.set(partX, partY, partWidth, partHeight);
        quad.texture = texture;
    }

    @Override
    public void glyph(Typeface face, int glyph, float size, float x, float y, int argb) {
        Quad quad = add(Quad.Kind.GLYPH, argb);
        quad.face = face;
        quad.glyph = glyph;
        quad.em = size;
        quad.penX = x;
        quad.penY = y;
    }

    private Quad add(Quad.Kind kind, int argb) {
        if (count == MAX_COUNT) {
            throw new RenderException(
                    "The overlay has more than " + MAX_COUNT + " shapes and characters in one frame.");
        } else if (count == quads.size()) {
            quads.add(new Quad());
        }
        Quad quad = quads.get(count++);
        quad.kind = kind;
        quad.argb = argb;
        quad.clip.set(clip);
        quad.axis.set(1, 0);
        quad.radius = 0;
        quad.thickness = 0;
        return quad;
    }
}
