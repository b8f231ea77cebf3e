package dev.colonnade.ecs;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A service that needs more than its portable bytes to continue exactly, such as the caches of a native solver. The rest
 * is a {@link Checkpoint}. A snapshot always has it, and a save gives it back only if the game trusts that save.
 */
public interface Checkpointed extends Snapshotted {

    /** It never changes, outlives its service, and may be used by any thread. */
    interface Checkpoint {

        /** What a save holds of it. */
        byte[] toBytes();
    }

    /** Null if there is nothing to add to the portable bytes. */
    @Nullable
    Checkpoint checkpoint();

    /**
     * Reads what {@link Checkpoint#toBytes} gave for a trusted save, and changes nothing.
     *
     * @return null if this build, platform or game cannot use it
     */
    @Nullable
    Checkpoint readCheckpoint(ByteBuffer in);

    /** Called right after {@link #restore}. Given null, the service rebuilds itself from the simulation's state. */
    void resume(@Nullable Checkpoint checkpoint);
}
