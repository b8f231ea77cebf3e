package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.${LAYOUT};

import dev.colonnade.storage.internal.BlockCursor;
import java.lang.foreign.MemorySegment;

/** The scalar loops behind a column of ${type} values. They define the result that the vector loops must match. */
class ${Type}Kernels {
    private static final ${Type}Kernels SCALAR = new ${Type}Kernels();

    static ${Type}Kernels of(BlockCursor cursor) {
        return cursor.simd() ? ${Type}VectorKernels.INSTANCE : SCALAR;
    }

    void fill(MemorySegment block, long at, int rows, ${type} value) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, value);
        }
    }

    void add(MemorySegment block, long at, int rows, ${type} value) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) + value);
        }
    }

    void scale(MemorySegment block, long at, int rows, ${type} factor) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) * factor);
        }
    }

    void clamp(MemorySegment block, long at, int rows, ${type} min, ${type} max) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, Math.min(Math.max(get(block, at, i), min), max));
        }
    }

    void add(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) + get(other, otherAt, i));
        }
    }

    void subtract(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) - get(other, otherAt, i));
        }
    }

    void multiply(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) * get(other, otherAt, i));
        }
    }

    void addScaled(MemorySegment block, long at, int rows, MemorySegment other, long otherAt, ${type} factor) {
        for (int i = 0; i < rows; i++) {
            set(block, at, i, get(block, at, i) + get(other, otherAt, i) * factor);
        }
    }

    private static ${type} get(MemorySegment block, long at, int row) {
        return block.get(${LAYOUT}, at + (long) ${Boxed}.BYTES * row);
    }

    private static void set(MemorySegment block, long at, int row, ${promoted} value) {
        block.set(${LAYOUT}, at + (long) ${Boxed}.BYTES * row, ${cast}value);
    }
}
