package dev.colonnade.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Resource;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import org.junit.jupiter.api.Test;

class LiveServiceTest {
    @Component
    record Ticks(int count) {}

    @Resource
    record Reading(int count) {}

    @EntityClass(components = Ticks.class)
    interface Clock {}

    static final class Peek implements SimulationService, LiveService {
        TicksLookup ticks;
        long watched;

        @Override
        public void open(Simulation simulation, boolean usedInSteps) {
            ticks = simulation.access(TicksLookup.class);
        }
    }

    interface Watching {
        @EachEntity
        static void count(TicksRef ticks) {
            ticks.count(ticks.count() + 1);
        }

        @EachStep
        static void read(@Reads Peek peek, ReadingRef reading) {
            reading.count(peek.ticks.count(peek.watched));
        }
    }

    interface Racing {
        @EachEntity
        static void copy(TicksRef ticks, @Reads Peek peek) {
            ticks.count(peek.ticks.count(peek.watched));
        }
    }

    private static SimulationBuilder with(Class<?> systems) {
        return Simulation.builder("live")
                .entityClasses(Clock.class)
                .ownService(Peek.class, Peek::new)
                .systems(systems);
    }

    @Test
    void itSeesAllThatEarlierSystemsWrote() {
        try (Simulation simulation = with(Watching.class).threads(2).build()) {
            simulation.spawnMany(Clock.class, 20_000);
            simulation.service(Peek.class).watched = simulation.spawn(Clock.class);
            for (int step = 1; step <= 20; step++) {
                simulation.step();
                assertThat(simulation.resource(Reading.class).count()).isEqualTo(step);
            }
        }
    }

    @Test
    void aParallelSystemCannotTakeIt() {
        assertThatThrownBy(with(Racing.class)::build)
                .hasMessageContaining("Racing.copy runs on all cores, and Peek reads");
    }
}
