package dev.colonnade.simulation;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.internal.world.ChunkReader;
import dev.colonnade.ecs.internal.world.WritePermit;
import java.util.function.Consumer;

/** Reads whole columns from outside the simulation, without a copy and without any effect on its state. */
public final class Chunks {
    private final ChunkReader reader;
    private final WritePermit permit;

    Chunks(ChunkReader reader, WritePermit permit) {
        this.reader = reader;
        this.permit = permit;
    }

    /**
     * Visits the chunks that match now. {@link Filter#changed} counts from the call before. The action cannot change or
     * step the simulation.
     */
    public void forEach(Consumer<? super ChunkView> action) {
        permit.check();
        permit.withdraw();
        try {
            reader.forEach(action);
        } finally {
            permit.grant(Thread.currentThread());
        }
    }
}
