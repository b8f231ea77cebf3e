package dev.colonnade.storage.column;

import dev.colonnade.storage.internal.Layout;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.${Type}Vector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twins of the scalar loops. They run on into a column's padding, so they need no tail loop. This class is
 * loaded only when the Vector API is present.
 */
final class ${Type}VectorKernels extends ${Type}Kernels {
    static final ${Type}Kernels INSTANCE = new ${Type}VectorKernels();

    private static final VectorSpecies<${Boxed}> SPECIES =
            ${Type}Vector.SPECIES_PREFERRED.vectorByteSize() <= Layout.ALIGNMENT_BYTES
                    ? ${Type}Vector.SPECIES_PREFERRED
                    : ${Type}Vector.SPECIES_512;
    private static final int STEP_BYTES = SPECIES.vectorByteSize();

    @Override
    void fill(MemorySegment block, long at, int rows, ${type} value) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(${Type}Vector.broadcast(SPECIES, value), block, at + i);
        }
    }

    @Override
    void add(MemorySegment block, long at, int rows, ${type} value) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).add(value), block, at + i);
        }
    }

    @Override
    void scale(MemorySegment block, long at, int rows, ${type} factor) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).mul(factor), block, at + i);
        }
    }

    @Override
    void clamp(MemorySegment block, long at, int rows, ${type} min, ${type} max) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).max(min).min(max), block, at + i);
        }
    }

    @Override
    void add(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).add(load(other, otherAt + i)), block, at + i);
        }
    }

    @Override
    void subtract(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).sub(load(other, otherAt + i)), block, at + i);
        }
    }

    @Override
    void multiply(MemorySegment block, long at, int rows, MemorySegment other, long otherAt) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).mul(load(other, otherAt + i)), block, at + i);
        }
    }

    @Override
    void addScaled(MemorySegment block, long at, int rows, MemorySegment other, long otherAt, ${type} factor) {
        for (int i = 0, end = rows * ${Boxed}.BYTES; i < end; i += STEP_BYTES) {
            store(load(block, at + i).add(load(other, otherAt + i).mul(factor)), block, at + i);
        }
    }

    private static ${Type}Vector load(MemorySegment block, long at) {
        return ${Type}Vector.fromMemorySegment(SPECIES, block, at, ByteOrder.nativeOrder());
    }

    private static void store(${Type}Vector values, MemorySegment block, long at) {
        values.intoMemorySegment(block, at, ByteOrder.nativeOrder());
    }
}
