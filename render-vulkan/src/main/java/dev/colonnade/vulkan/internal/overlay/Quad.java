package dev.colonnade.vulkan.internal.overlay;

import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** One shape, as {@code overlay.glsl} declares it. Objects are used again in each frame. */
final class Quad {
    static final int BYTES = 80;

    /** The numbers are the shader's. */
    enum Kind {
        BOX(0),
        IMAGE(1),
        OPAQUE_IMAGE(2),
        GLYPH(3);

        private final int number;

        Kind(int number) {
            this.number = number;
        }
    }

    final Vector4f clip = new Vector4f();

    /** The place and size of an image's part in texels, or in z and w the size of a glyph's bitmap. */
    final Vector4f part = new Vector4f();

    final Vector2f centre = new Vector2f();
    final Vector2f half = new Vector2f();

    /** The direction of its width. */
    final Vector2f axis = new Vector2f();

    Kind kind = Kind.BOX;
    int argb;
    float radius;
    float thickness;

    @Nullable
    Texture texture;

    @Nullable
    Typeface face;

    int glyph;
    float em;
    float penX;
    float penY;
    int bitmapOffset;

    void cover(float left, float top, float right, float bottom) {
        centre.set((left + right) / 2, (top + bottom) / 2);
        half.set((right - left) / 2, (bottom - top) / 2);
    }

    /** Widens a rectangle of left, top, right and bottom to hold all that this can touch. */
    void addTo(Vector4f bounds) {
        float reachX = Math.abs(axis.x) * half.x + Math.abs(axis.y) * half.y + 2;
        float reachY = Math.abs(axis.y) * half.x + Math.abs(axis.x) * half.y + 2;
        float left = Math.max(clip.x, centre.x - reachX);
        float top = Math.max(clip.y, centre.y - reachY);
        float right = Math.min(clip.z, centre.x + reachX);
        float bottom = Math.min(clip.w, centre.y + reachY);
        if (left < right && top < bottom) {
            bounds.set(
                    Math.min(bounds.x, left),
                    Math.min(bounds.y, top),
                    Math.max(bounds.z, right),
                    Math.max(bounds.w, bottom));
        }
    }

    void write(StructWriter out) {
        out.putFloat(clip.x).putFloat(clip.y).putFloat(clip.z).putFloat(clip.w);
        out.putFloat(part.x).putFloat(part.y).putFloat(part.z).putFloat(part.w);
        out.putFloat(centre.x).putFloat(centre.y).putFloat(half.x).putFloat(half.y);
        out.putFloat(axis.x).putFloat(axis.y).putFloat(radius).putFloat(thickness);
        out.putInt(kind.number).putInt(argb).putInt(bitmapOffset).putInt(0);
    }
}
