package dev.colonnade.physics;

import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A copy of what is in the slots. Nothing in it is changed once it is made.
 *
 * @param specs null for an empty slot
 * @param states for each slot, what was seen and then the same in the world
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and lists would box a number for each body.
record SlotImage(
        List<@Nullable BodySpec> specs, long[] owners, long[] parents, int[] colliders, BitSet swept, float[] states) {

    static SlotImage sized(int count) {
        return new SlotImage(
                new ArrayList<>(count),
                new long[count],
                new long[count],
                new int[count],
                new BitSet(),
                new float[2 * BodyState.FLOATS * count]);
    }

    static SlotImage of(Slots slots) {
        SlotImage image = sized(slots.end());
        FloatBuffer states = FloatBuffer.wrap(image.states);
        for (int index = 0; index < image.owners.length; index++) {
            Slot slot = slots.get(index);
            image.specs.add(slot.spec);
            image.owners[index] = slot.owner;
            image.parents[index] = slot.parent;
            image.colliders[index] = slot.collider;
            image.swept.set(index, slot.swept);
            slot.seen.write(states);
            slot.world.write(states);
        }
        return image;
    }

    void restore(Slots slots) {
        slots.freeAll();
        FloatBuffer in = FloatBuffer.wrap(states);
        for (int index = 0; index < owners.length; index++) {
            Slot slot = slots.get(index);
            BodySpec spec = specs.get(index);
            slot.seen.read(in);
            slot.world.read(in);
            if (spec != null) {
                slots.fill(slot, spec, owners[index], colliders[index]);
                slot.parent = parents[index];
                slot.swept = swept.get(index);
                // A migration may have changed the columns.
                slot.suspect = true;
            }
        }
    }
}
