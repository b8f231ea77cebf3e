package dev.colonnade.vulkan.internal.overlay;

import static org.lwjgl.stb.STBTruetype.STBTT_vcubic;
import static org.lwjgl.stb.STBTruetype.STBTT_vcurve;
import static org.lwjgl.stb.STBTruetype.STBTT_vline;
import static org.lwjgl.stb.STBTruetype.STBTT_vmove;
import static org.lwjgl.stb.STBTruetype.stbtt_Rasterize;

import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBTTBitmap;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.system.MemoryUtil;

/**
 * A glyph's outline at one size, and the pixels around it, counted from the pen with y down. stb_truetype trusts a font file, so
 * it is given none: only curves that lie inside its bitmap.
 */
final class GlyphShape {
    /** Points are shorts, which at this scale hold all of an outline's reach. */
    private static final float UNITS_PER_EM = 2048;

    private static final float FLATNESS_PIXELS = 0.1f;

    final int left;
    final int top;
    final int width;
    final int height;

    private final Path2D outline;
    private final float em;
    private final float shift;

    /** {@code shift} is the part of a pixel by which it is moved to the right. */
    GlyphShape(Path2D outline, float em, float shift) {
        this.outline = outline;
        this.em = em;
        this.shift = shift;
        Rectangle2D bounds = outline.getBounds2D();
        // Rounding to units moves a point by less than the spare pixel on each side.
        left = (int) Math.floor(bounds.getMinX() * em + shift) - 1;
        top = (int) Math.floor(-bounds.getMaxY() * em) - 1;
        width = bounds.isEmpty() ? 0 : (int) Math.ceil(bounds.getMaxX() * em + shift) + 1 - left;
        height = bounds.isEmpty() ? 0 : (int) Math.ceil(-bounds.getMinY() * em) + 1 - top;
    }

    /** Writes the coverage of each pixel as a byte, row by row. */
    void rasterise(MemorySegment target) {
        if (width == 0) {
            return;
        }
        int count = 0;
        for (PathIterator walk = outline.getPathIterator(null); !walk.isDone(); walk.next()) {
            count++;
        }
        try (STBTTBitmap bitmap = STBTTBitmap.calloc();
                STBTTVertex.Buffer vertices = STBTTVertex.calloc(count)) {
            vertices.limit(write(MemoryUtil.memByteBuffer(vertices.address(), count * STBTTVertex.SIZEOF)));
            bitmap.set(
                    width,
                    height,
                    width,
                    target.asSlice(0, (long) width * height).asByteBuffer());
            float scale = em / UNITS_PER_EM;
            stbtt_Rasterize(bitmap, FLATNESS_PIXELS, vertices, scale, scale, shift, 0, left, top, true);
        }
    }

    /** Returns the number of vertices. stb closes each contour by itself. */
    private int write(ByteBuffer vertices) {
        float[] points = new float[6];
        int at = 0;
        for (PathIterator walk = outline.getPathIterator(null); !walk.isDone(); walk.next()) {
            int kind = walk.currentSegment(points);
            if (kind != PathIterator.SEG_CLOSE) {
                int controls = kind == PathIterator.SEG_CUBICTO ? 2 : kind == PathIterator.SEG_QUADTO ? 1 : 0;
                byte type = controls == 2
                        ? STBTT_vcubic
                        : controls == 1 ? STBTT_vcurve : kind == PathIterator.SEG_LINETO ? STBTT_vline : STBTT_vmove;
                vertices.put(at + STBTTVertex.TYPE, type);
                put(vertices, at + STBTTVertex.X, points, controls);
                put(vertices, at + STBTTVertex.CX, points, 0);
                put(vertices, at + STBTTVertex.CX1, points, 1);
                at += STBTTVertex.SIZEOF;
            }
        }
        return at / STBTTVertex.SIZEOF;
    }

    private static void put(ByteBuffer vertices, int offset, float[] points, int point) {
        vertices.putShort(offset, (short) Math.round(points[2 * point] * UNITS_PER_EM));
        vertices.putShort(offset + Short.BYTES, (short) Math.round(points[2 * point + 1] * UNITS_PER_EM));
    }
}
