package dev.colonnade.vulkan;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.joml.Matrix4x3fc;

/** An instance block whose unused rows hold NaN. */
final class TestBlock implements InstanceBlock {
    private final MemorySegment previous = columns(TRANSFORM_COLUMNS);
    private final MemorySegment current = columns(TRANSFORM_COLUMNS);
    private final MemorySegment meshIndices = columns(1).fill((byte) 0);
    private MemorySegment tints;
    private int count;

    TestBlock add(int mesh, Matrix4x3fc from, Matrix4x3fc to) {
        put(previous, from);
        put(current, to);
        meshIndices.setAtIndex(JAVA_INT, count++, mesh);
        return this;
    }

    /** Tints the row last added. Every row of a block needs a tint if any has one. */
    TestBlock tinted(float... rgb) {
        if (tints == null) {
            tints = columns(TINT_COLUMNS);
        }
        for (int column = 0; column < TINT_COLUMNS; column++) {
            tints.set(JAVA_FLOAT, (long) column * COLUMN_STRIDE_BYTES + (count - 1L) * Float.BYTES, rgb[column]);
        }
        return this;
    }

    @Override
    public MemorySegment tints() {
        return tints;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public MemorySegment current() {
        return current;
    }

    @Override
    public MemorySegment previous() {
        return previous;
    }

    @Override
    public MemorySegment meshIndices() {
        return meshIndices;
    }

    private void put(MemorySegment columns, Matrix4x3fc transform) {
        float[] values = transform.get(new float[TRANSFORM_COLUMNS]);
        for (int column = 0; column < values.length; column++) {
            columns.set(JAVA_FLOAT, (long) column * COLUMN_STRIDE_BYTES + (long) count * Float.BYTES, values[column]);
        }
    }

    private static MemorySegment columns(long count) {
        return Arena.ofAuto().allocate(count * COLUMN_STRIDE_BYTES, 64).fill((byte) 0xFF);
    }
}
