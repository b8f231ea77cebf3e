package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.Simulation;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Entities that all hear one type of event, which is sent to some of them at random. */
public final class Addressees implements AutoCloseable {
    @Event("bench:poke")
    record Poke(int amount) {}

    @State
    record Poked(long total) {}

    @Behavior
    static final class Listening {
        @OnEvent
        void hear(PokeView poke, PokedRef poked) {
            poked.total(poked.total() + poke.amount());
        }
    }

    @EntityClass(behaviors = Listening.class)
    interface Listener {}

    private final Simulation simulation =
            Simulation.builder("bench").entityClasses(Listener.class).threads(1).build();
    private final PokeEmitter emitter = simulation.bus().emitter(PokeEmitter.class);
    private final long[] shuffled;
    private int next;

    public Addressees(int count) {
        long[] handles = new long[count];
        simulation.spawnMany(Listener.class, handles);
        shuffled = IntStream.of(Workload.shuffled(count, 1))
                .mapToLong(n -> handles[n])
                .toArray();
    }

    /** Sends events to the next entities in the shuffled order, and runs the step that delivers them. */
    public void send(int events) {
        for (int i = 0; i < events; i++) {
            emitter.emitTo(shuffled[next], 1);
            next = next + 1 == shuffled.length ? 0 : next + 1;
        }
        simulation.step();
    }

    /** How many events each entity has heard, in the shuffled order. */
    long[] heard() {
        return LongStream.of(shuffled)
                .map(simulation.access(PokedLookup.class)::total)
                .toArray();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
