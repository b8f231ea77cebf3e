package dev.colonnade.particle.internal;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link FlightKernels}. This class is loaded only when the Vector API is present. */
final class FlightVectorKernels {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private FlightVectorKernels() {}

    static void glide(MemorySegment places, MemorySegment speeds, int count, Glide glide, float gravity) {
        float reach = glide.reach;
        float keep = glide.keep;
        float fall = gravity * glide.fall;
        float gain = gravity * reach;
        for (int at = 0, end = count * Float.BYTES; at < end; at += SPECIES.vectorByteSize()) {
            FloatVector speed = load(speeds, at);
            load(places, at).add(speed.mul(reach).add(fall)).intoMemorySegment(places, at, ByteOrder.nativeOrder());
            speed.mul(keep).add(gain).intoMemorySegment(speeds, at, ByteOrder.nativeOrder());
        }
    }

    static void addScaled(MemorySegment values, MemorySegment rates, int count, float seconds) {
        for (int at = 0, end = count * Float.BYTES; at < end; at += SPECIES.vectorByteSize()) {
            load(values, at).add(load(rates, at).mul(seconds)).intoMemorySegment(values, at, ByteOrder.nativeOrder());
        }
    }

    static int nextDead(MemorySegment lives, int from, int count) {
        int row = from;
        while (row + SPECIES.length() <= count
                && !load(lives, row * Float.BYTES)
                        .compare(VectorOperators.GE, 1f)
                        .anyTrue()) {
            row += SPECIES.length();
        }
        return FlightKernels.nextDead(lives, row, count);
    }

    private static FloatVector load(MemorySegment column, int at) {
        return FloatVector.fromMemorySegment(SPECIES, column, at, ByteOrder.nativeOrder());
    }
}
