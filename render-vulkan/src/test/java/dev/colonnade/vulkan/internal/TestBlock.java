package dev.colonnade.vulkan.internal;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.render.Tint;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4x3fc;

/** An instance block whose unused rows hold NaN. */
final class TestBlock implements InstanceBlock {
    private final MemorySegment previous = columns(TRANSFORM_COLUMNS);
    private final MemorySegment current = columns(TRANSFORM_COLUMNS);
    private final MemorySegment meshIndices = columns(1).fill((byte) 0);
    private final Map<Class<?>, MemorySegment> records = new HashMap<>();
    private int count;

    TestBlock add(int mesh, Matrix4x3fc from, Matrix4x3fc to) {
        put(previous, from);
        put(current, to);
        meshIndices.setAtIndex(JAVA_INT, count++, mesh);
        return this;
    }

    /** Tints the row last added. Every row of a block needs a tint if any has one. */
    TestBlock tinted(float... rgb) {
        return with(new Tint(rgb[0], rgb[1], rgb[2]));
    }

    /** The other rows have the record's defaults. */
    TestBlock with(Record value) {
        ShaderStruct struct = ShaderStruct.of(value.getClass());
        MemorySegment columns = records.computeIfAbsent(value.getClass(), _ -> {
            MemorySegment all = columns(struct.words());
            IntStream.range(0, ROWS).forEach(row -> put(all, row, struct.defaults()));
            return all;
        });
        put(columns, count - 1, struct.encode(value));
        return this;
    }

    @Override
    public MemorySegment columns(Class<? extends Record> type) {
        return records.get(type);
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

    private static void put(MemorySegment columns, int row, int[] words) {
        for (int column = 0; column < words.length; column++) {
            columns.set(JAVA_INT, (long) column * COLUMN_STRIDE_BYTES + (long) row * Integer.BYTES, words[column]);
        }
    }

    private static MemorySegment columns(long count) {
        return Arena.ofAuto().allocate(count * COLUMN_STRIDE_BYTES, 64).fill((byte) 0xFF);
    }
}
