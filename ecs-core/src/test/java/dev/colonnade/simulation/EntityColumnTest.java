package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import org.junit.jupiter.api.Test;

class EntityColumnTest {
    @Component
    record Grudge(@EntityRef long foe, @EntityRef long lastFoe) {}

    @EntityClass(components = Grudge.class)
    interface Feuder {}

    interface Remembering {
        @EachChunk
        static void remember(GrudgeColumns grudge) {
            grudge.lastFoe().copyFrom(grudge.foe());
        }
    }

    @Test
    void copyingAColumnGivesEachRowItsOwnHandle() {
        try (Simulation simulation = Simulation.builder("feud")
                .entityClasses(Feuder.class)
                .systems(Remembering.class)
                .build()) {
            long first = simulation.spawn(Feuder.class);
            long second = simulation.spawn(Feuder.class, new Grudge(first, Entities.NONE));
            long third = simulation.spawn(Feuder.class, new Grudge(second, first));
            simulation.step();

            assertThat(simulation.get(second, Grudge.class)).isEqualTo(new Grudge(first, first));
            assertThat(simulation.get(third, Grudge.class)).isEqualTo(new Grudge(second, second));
        }
    }
}
