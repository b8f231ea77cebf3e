package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationColumns;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

/** The manual's own vector kernel. */
class KernelPageTest {
    @Component
    record Heading(float x, float z) {}

    @EntityClass(components = Heading.class)
    interface Arrow extends SceneEntity {}

    interface Facing {
        @EachChunk
        static void face(RotationColumns rotation, HeadingColumnsView heading, Step step) {
            if (step.simd()) {
                FacingVectorKernels.face(rotation, heading);
            } else {
                FacingKernels.face(rotation, heading);
            }
        }
    }

    @Test
    void bothKernelsTurnAnArrowToItsHeading() {
        Rotation turned = turn(true);

        assertThat(turned).isEqualTo(turn(false));
        assertThat(2 * Math.atan2(turned.y(), turned.w())).isCloseTo(Math.PI / 2, within(1e-5));
    }

    private static Rotation turn(boolean simd) {
        try (Simulation simulation = Simulation.builder("arrows")
                .entityClasses(Arrow.class)
                .systems(Facing.class)
                .simd(simd)
                .build()) {
            long arrow = simulation.spawn(Arrow.class, new Heading(-3, 0));
            simulation.step();
            return simulation.get(arrow, Rotation.class);
        }
    }
}
