package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AfterEventsTest {

    @Event("bell")
    record Bell(int strokes) {}

    @Resource
    record Strokes(int heard, int heardBeforeClosing) {}

    @Behavior
    static final class Listening {
        @OnEvent
        void hear(BellView bell, StrokesRef strokes) {
            strokes.heard(strokes.heard() + bell.strokes());
        }
    }

    @EntityClass(behaviors = Listening.class)
    interface Villager {}

    interface Tower {
        @EachStep
        @Schedule(afterEvents = true)
        static void close(StrokesRef strokes, BellEmitter bell) {
            if (strokes.heard() < 0) {
                throw new IllegalStateException("cracked");
            }
            strokes.heardBeforeClosing(strokes.heard());
            bell.emit(10);
        }

        @EachStep
        @Schedule(late = true)
        static void ring(BellEmitter bell) {
            bell.emit(1);
        }
    }

    interface Hasty {
        @EachStep
        @Schedule(afterEvents = true, before = "Tower.ring")
        static void run() {}
    }

    private final SimulationBuilder builder =
            Simulation.builder("village").entityClasses(Villager.class).systems(Tower.class);

    @AutoClose
    private final Simulation simulation = builder.build();

    @Test
    void aSystemAfterTheEventsSeesWhatTheyDidAndIsHeardInTheSameStep() {
        simulation.spawn(Villager.class);

        simulation.step();

        assertThat(simulation.resource(Strokes.class)).isEqualTo(new Strokes(11, 1));
    }

    @Test
    void oneThatThrowsLeavesTheStepUndone() {
        simulation.setResource(new Strokes(-5, 0));

        assertThatThrownBy(simulation::step).hasRootCauseMessage("cracked");

        assertThat(simulation.tick()).isZero();
        assertThatThrownBy(simulation::step).hasMessageContaining("Tower.close failed");
    }

    @Test
    void itCannotComeBeforeAnOrdinarySystem() {
        assertThatThrownBy(builder.systems(Hasty.class)::build)
                .hasMessageContaining("Hasty.run runs after the step's events, so it cannot run before Tower.ring");
    }

    @Test
    void aViewOfAResourceFollowsStepsAndRestores() {
        StrokesView strokes = simulation.resourceView(StrokesView.class);
        simulation.spawn(Villager.class);
        Snapshot start = simulation.snapshot();

        simulation.step();
        assertThat(strokes.heard()).isEqualTo(11);

        simulation.restore(start);
        assertThat(strokes.heard()).isZero();
    }

    @Test
    void whatARefOfAResourceWritesIsState() {
        StrokesRef strokes = simulation.resourceRef(StrokesRef.class);
        Snapshot start = simulation.snapshot();
        long hash = simulation.stateHash();

        strokes.heard(3);
        assertThat(simulation.resource(Strokes.class).heard()).isEqualTo(3);
        assertThat(simulation.stateHash()).isNotEqualTo(hash);

        simulation.restore(start);
        assertThat(strokes.heard()).isZero();
        assertThatThrownBy(() -> simulation.resourceRef(StrokesView.class)).hasMessageContaining("not a generated Ref");
    }
}
