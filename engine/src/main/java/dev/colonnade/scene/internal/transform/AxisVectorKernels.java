package dev.colonnade.scene.internal.transform;

import dev.colonnade.scene.RotationColumnsView;
import dev.colonnade.scene.internal.column.WorldTransformColumns;
import dev.colonnade.storage.column.FloatColumnView;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link AxisKernels}. This class is loaded only when the Vector API is present. */
final class AxisVectorKernels {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private AxisVectorKernels() {}

    static void compose(int axis, RotationColumnsView rotation, FloatColumnView scale, WorldTransformColumns matrix) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        compose(
                scale.rows() * Float.BYTES,
                rotation.column(axis).segment(),
                rotation.column(next).segment(),
                rotation.column(last).segment(),
                rotation.w().segment(),
                scale.segment(),
                matrix.column(3 * axis + axis).writableSegment(),
                matrix.column(3 * axis + next).writableSegment(),
                matrix.column(3 * axis + last).writableSegment());
    }

    private static void compose(
            int sizeBytes,
            MemorySegment as,
            MemorySegment bs,
            MemorySegment cs,
            MemorySegment ws,
            MemorySegment lengths,
            MemorySegment alongA,
            MemorySegment alongB,
            MemorySegment alongC) {
        for (int at = 0; at < sizeBytes; at += SPECIES.vectorByteSize()) {
            FloatVector a = load(as, at);
            FloatVector b = load(bs, at);
            FloatVector c = load(cs, at);
            FloatVector w = load(ws, at);
            FloatVector length = load(lengths, at);
            FloatVector across = b.mul(b).add(c.mul(c));
            FloatVector factor = length.add(length).div(a.mul(a).add(w.mul(w)).add(across));
            length.sub(across.mul(factor)).intoMemorySegment(alongA, at, ByteOrder.nativeOrder());
            a.mul(b).add(c.mul(w)).mul(factor).intoMemorySegment(alongB, at, ByteOrder.nativeOrder());
            a.mul(c).sub(b.mul(w)).mul(factor).intoMemorySegment(alongC, at, ByteOrder.nativeOrder());
        }
    }

    private static FloatVector load(MemorySegment column, int at) {
        return FloatVector.fromMemorySegment(SPECIES, column, at, ByteOrder.nativeOrder());
    }
}
