package dev.colonnade.vulkan.internal.overlay;

import dev.colonnade.overlay.internal.font.Typeface;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import org.agrona.collections.Long2ObjectHashMap;

/**
 * The bitmaps of glyphs, each for its size in pixels. They lie end to end in one buffer, so nothing is packed and only new ones
 * are uploaded. When it is full it starts again with the frame's own glyphs, and grows if it is small or they need that.
 */
final class GlyphAtlas {
    private static final int FIRST_BYTES = 1 << 17;
    private static final int ROOMY_BYTES = 1 << 22;
    private static final int MAX_BYTES = 1 << 25;
    private static final int MAX_EM = 1024;

    /** Sizes, and the places of small glyphs, are told apart to this part of a pixel. */
    private static final int STEPS = 4;

    private static final int MAX_SHIFTED_EM = 48;

    private record Bitmap(int offset, int left, int top, int width, int height) {}

    private final StreamBuffer stream;
    private final Map<Typeface, Long2ObjectHashMap<Bitmap>> bitmaps = new HashMap<>();
    private int capacity = FIRST_BYTES;
    private int used;

    /** Larger glyphs are magnified. It is lowered for frames that cannot fit otherwise, until one has half their text. */
    private float maxEm = MAX_EM;

    private double crowdedArea;

    GlyphAtlas(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    /** It must be run after each {@link #place}. */
    StreamBuffer stream() {
        return stream;
    }

    /** Gives each glyph among the quads its bitmap and its rectangle. */
    void place(Quads quads) {
        if (maxEm < MAX_EM && area(quads) < crowdedArea / 2) {
            maxEm = MAX_EM;
        }
        while (true) {
            int kept = used;
            if (tryToPlace(quads, stream.edit(capacity))) {
                stream.markWritten(kept, used - kept);
                return;
            }
            bitmaps.clear();
            used = 0;
            if (capacity < (kept == 0 ? MAX_BYTES : ROOMY_BYTES)) {
                capacity *= 2;
            } else if (kept == 0) {
                maxEm /= 2;
                crowdedArea = area(quads);
            }
        }
    }

    private boolean tryToPlace(Quads quads, MemorySegment memory) {
        for (int i = 0; i < quads.count(); i++) {
            Quad quad = quads.get(i);
            if (quad.face != null && !tryToPlace(quad, quad.face, memory)) {
                return false;
            }
        }
        return true;
    }

    private boolean tryToPlace(Quad quad, Typeface face, MemorySegment memory) {
        int emSteps = Math.max(1, Math.round(Math.min(quad.em, maxEm) * STEPS));
        int penSteps = quad.em <= Math.min(MAX_SHIFTED_EM, maxEm)
                ? Math.round(quad.penX * STEPS)
                : Math.round(quad.penX) * STEPS;
        int shiftSteps = Math.floorMod(penSteps, STEPS);
        long key = (long) quad.glyph << Integer.SIZE | (emSteps * STEPS + shiftSteps);
        Long2ObjectHashMap<Bitmap> ofFace = bitmaps.computeIfAbsent(face, _ -> new Long2ObjectHashMap<>());
        Bitmap bitmap = ofFace.get(key);
        if (bitmap == null) {
            GlyphShape shape =
                    new GlyphShape(face.outline(quad.glyph), (float) emSteps / STEPS, (float) shiftSteps / STEPS);
            if (shape.width * shape.height > capacity - used) {
                return false;
            }
            shape.rasterise(memory.asSlice(used));
            bitmap = new Bitmap(used, shape.left, shape.top, shape.width, shape.height);
            ofFace.put(key, bitmap);
            used += shape.width * shape.height;
        }
        float zoom = Math.max(1, quad.em / maxEm);
        float left = Math.floorDiv(penSteps, STEPS) + bitmap.left() * zoom;
        float top = quad.penY + bitmap.top() * zoom;
        quad.cover(left, top, left + bitmap.width() * zoom, top + bitmap.height() * zoom);
        quad.part.set(0, 0, bitmap.width(), bitmap.height());
        quad.bitmapOffset = bitmap.offset();
        return true;
    }

    private static double area(Quads quads) {
        double sum = 0;
        for (int i = 0; i < quads.count(); i++) {
            sum += quads.get(i).face == null ? 0 : quads.get(i).em * quads.get(i).em;
        }
        return sum;
    }
}
