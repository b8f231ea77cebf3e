package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import org.junit.jupiter.api.Test;

class FieldAtTest {
    record Pair(float low, float high) {}

    @Component
    record Dials(float first, Pair pair) {}

    @EntityClass(components = Dials.class)
    interface Dashboard {}

    interface Turning {
        @EachEntity
        static void turn(DialsRef dials) {
            dials.fieldAt(0, dials.fieldAt(2) + 1);
        }
    }

    @Test
    void fieldsAreNumberedInTheOrderOfTheirColumns() {
        try (Simulation simulation = Simulation.builder("test")
                .entityClasses(Dashboard.class)
                .systems(Turning.class)
                .build()) {
            long entity = simulation.spawn(Dashboard.class, new Dials(1, new Pair(2, 3)));
            DialsEditor dials = simulation.access(DialsEditor.class);
            dials.fieldAt(entity, 2, dials.fieldAt(entity, 1) * 10);
            simulation.step();

            assertThat(dials.get(entity)).isEqualTo(new Dials(21, new Pair(2, 20)));
            assertThatThrownBy(() -> dials.fieldAt(entity, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        }
    }
}
