package dev.colonnade.samples.manual;

import dev.colonnade.scene.RotationColumns;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** A game's own vector kernel. It does what {@link FacingKernels} does, in the same order, and so gives the same bits. */
final class FacingVectorKernels {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private FacingVectorKernels() {}

    static void face(RotationColumns rotation, HeadingColumnsView velocity) {
        MemorySegment xs = velocity.x().segment();
        MemorySegment zs = velocity.z().segment();
        MemorySegment ys = rotation.y().writableSegment();
        MemorySegment ws = rotation.w().writableSegment();
        // Columns are padded, so the last vector may run past the last row.
        for (int at = 0, end = velocity.x().rows() * Float.BYTES; at < end; at += SPECIES.vectorByteSize()) {
            FloatVector x = FloatVector.fromMemorySegment(SPECIES, xs, at, ByteOrder.nativeOrder());
            FloatVector z = FloatVector.fromMemorySegment(SPECIES, zs, at, ByteOrder.nativeOrder());
            FloatVector w = x.mul(x).add(z.mul(z)).sqrt().sub(z).add(FacingKernels.NUDGE);
            FloatVector length = x.mul(x).add(w.mul(w)).sqrt();
            x.neg().div(length).intoMemorySegment(ys, at, ByteOrder.nativeOrder());
            w.div(length).intoMemorySegment(ws, at, ByteOrder.nativeOrder());
        }
    }
}
