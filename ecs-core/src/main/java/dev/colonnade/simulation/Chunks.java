package dev.colonnade.simulation;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.internal.world.ChunkReader;
import dev.colonnade.ecs.internal.world.Gate;
import java.util.function.Consumer;

/** Reads whole columns from outside the simulation, without a copy and without any effect on its state. */
public final class Chunks {
    private final ChunkReader reader;
    private final Gate gate;

    Chunks(ChunkReader reader, Gate gate) {
        this.reader = reader;
        this.gate = gate;
    }

    /**
     * Visits the chunks that match now. {@link Filter#changed} counts from the call before. The action cannot change or
     * step the simulation.
     */
    public void forEach(Consumer<? super ChunkView> action) {
        gate.direct().check();
        gate.enter(Gate.Phase.BUSY);
        try {
            reader.forEach(action);
        } finally {
            gate.enter(Gate.Phase.IDLE);
        }
    }
}
