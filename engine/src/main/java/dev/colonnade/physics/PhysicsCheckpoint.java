package dev.colonnade.physics;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.scene.WorldOrigin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What physics needs beside the columns to continue exactly. It shares the shapes, which never change.
 *
 * @param solved null if there was no solver
 */
record PhysicsCheckpoint(Fixtures.Frozen fixtures, @Nullable Solved solved) implements Checkpointed.Checkpoint {

    /**
     * @param stamp says which solvers can take the state
     * @param gravity null before the first step
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Solved(
            String stamp,
            WorldOrigin origin,
            @Nullable Gravity gravity,
            SlotImage slots,
            List<JointSpec> joints,
            byte[] state) {}

    @Override
    public byte[] toBytes() {
        return CheckpointBytes.of(this);
    }
}
