package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnDestroy;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.Simulation;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class BehaviorGarbageTest {
    private static final int STEPS = 20;
    private static final long LIMIT_BYTES_PER_STEP = 256;

    @State
    record Buzz(int stings, String hive) {}

    @Event("swarm:sting")
    record Sting(int venom) {}

    @Behavior
    static final class Swarming {
        static final Buzz DEFAULTS = new Buzz(0, "the old oak");

        @OnUpdate
        void fly(
                Self self,
                @With(Swarming.class) Query swarm,
                SwarmingOps others,
                StingEmitter sting,
                GameRandom random) {
            long other = swarm.get(random.wholeBetween(0, swarm.size() - 1));
            sting.emitTo(other, others.stings(other) + 1);
            self.addTag("angry");
        }

        @OnEvent
        void stung(StingView sting, BuzzRef buzz, Self self) {
            buzz.stings(buzz.stings() + sting.venom());
            self.removeTag("angry");
            if (buzz.stings() > 10) {
                self.despawn();
            }
        }

        @OnDestroy
        void replace(SimulationView simulation, BeeSpawn bee) {
            simulation.spawn(bee.stings(1));
        }

        @Op
        int stings(BuzzView buzz) {
            return buzz.stings();
        }
    }

    @EntityClass(behaviors = Swarming.class, tags = "insect")
    interface Bee {}

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void aSteadyStepThatUpdatesEmitsCallsSpawnsAndDespawnsMakesNoGarbage() {
        try (Simulation simulation =
                Simulation.builder("test").entityClasses(Bee.class).build()) {
            simulation.spawnMany(Bee.class, 200);

            long bytes = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 100 && bytes >= LIMIT_BYTES_PER_STEP; attempt++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int step = 0; step < STEPS; step++) {
                    simulation.step();
                }
                bytes = (threads.getCurrentThreadAllocatedBytes() - before) / STEPS;
            }

            assertThat(bytes).isLessThan(LIMIT_BYTES_PER_STEP);
            assertThat(simulation.serial(simulation.spawn(Bee.class)))
                    .as("bees were replaced")
                    .isGreaterThan(1000);
        }
    }
}
