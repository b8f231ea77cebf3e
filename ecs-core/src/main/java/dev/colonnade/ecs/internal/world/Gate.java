package dev.colonnade.ecs.internal.world;

import java.util.function.Supplier;

/** Says what the simulation's thread may do just now. Other threads may never do any of it. */
public final class Gate {
    /** Each phase allows what the later ones do. */
    public enum Phase {
        /** Between steps: anything. */
        IDLE,
        /** In a behavior: spawning, despawning, emitting and calling operations. */
        BEHAVING,
        /** In a hook that a restore runs too: reading. */
        READYING,
        /** In systems, or showing chunks: nothing but what their parameters give. */
        BUSY
    }

    private final WritePermit direct;
    private final WritePermit acting;
    private final WritePermit reading;
    private Phase phase = Phase.IDLE;

    Gate(World world) {
        String busy = "The simulation '" + world.name() + "' cannot be used directly while it runs systems or shows its"
                + " chunks. In a system, take Commands, a Query or a component's Editor as a parameter.";
        String behaving = "A behavior cannot change the simulation '" + world.name() + "' directly. It writes its own"
                + " entity through a Ref, and reaches others through their operations or by events.";
        String readying = "An @OnStateReady hook runs on every restore too, so it cannot spawn, despawn, emit, draw"
                + " random numbers, call others' operations or reshape its entity. Do that in @OnCreate.";
        Supplier<String> reason = () -> switch (phase) {
            case IDLE, BUSY -> busy;
            case BEHAVING -> behaving;
            case READYING -> readying;
        };
        direct = new WritePermit(world, reason);
        acting = new WritePermit(world, reason);
        reading = new WritePermit(world, reason);
        handOver(Thread.currentThread());
    }

    public WritePermit direct() {
        return direct;
    }

    public WritePermit acting() {
        return acting;
    }

    public WritePermit reading() {
        return reading;
    }

    /** Starts a phase, and returns the one to go back to. */
    public Phase enter(Phase next) {
        Phase before = phase;
        phase = next;
        direct.setOpen(next == Phase.IDLE);
        acting.setOpen(next == Phase.IDLE || next == Phase.BEHAVING);
        reading.setOpen(next != Phase.BUSY);
        return before;
    }

    public void handOver(Thread owner) {
        direct.grant(owner);
        acting.grant(owner);
        reading.grant(owner);
    }
}
