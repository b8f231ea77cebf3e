package dev.colonnade.behavior;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEnter;
import dev.colonnade.ecs.behavior.OnExit;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.simulation.Simulation;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StateMachineTest {
    enum Phase {
        SHUT,
        OPEN,
        JAMMED,
        BROKEN,
        SWINGING_IN,
        SWINGING_OUT
    }

    @State
    record Trail(String trail) {}

    @Behavior(states = Phase.class)
    static final class Hinge {
        @OnUpdate(in = "SHUT")
        void push(TrailRef trail, StateMachine<Phase> machine) {
            note(trail, "push");
            machine.transitionTo(Phase.OPEN);
        }

        @OnUpdate(in = "OPEN")
        void creak(TrailRef trail) {
            note(trail, "creak");
        }

        @OnExit({"SHUT", "OPEN"})
        void leave(TrailRef trail, StateMachine<Phase> machine, Phase next) {
            note(trail, "exit " + machine.currentState() + " for " + next);
        }

        @OnEnter({"SHUT", "OPEN"})
        void arrive(TrailRef trail, StateMachine<Phase> machine, Phase previous) {
            note(trail, "enter " + machine.currentState() + " from " + previous);
        }

        @OnExit("JAMMED")
        void resist(StateMachine<Phase> machine) {
            machine.transitionTo(Phase.BROKEN);
        }

        @OnExit("BROKEN")
        void crumble(Self self) {
            self.despawn();
        }

        @OnEnter({"SWINGING_IN", "SWINGING_OUT"})
        void swing(StateMachine<Phase> machine) {
            machine.transitionTo(machine.currentState() == Phase.SWINGING_IN ? Phase.SWINGING_OUT : Phase.SWINGING_IN);
        }

        private static void note(TrailRef trail, String entry) {
            trail.trail(trail.trail() + entry + "; ");
        }
    }

    @EntityClass(behaviors = Hinge.class)
    interface Door {}

    @AutoClose
    private final Simulation simulation =
            Simulation.builder("test").entityClasses(Door.class).build();

    private final HingeOps hinges = simulation.access(HingeOps.class);

    @Test
    void aTransitionExitsThenEntersAndTheNewStateUpdatesFromTheNextStep() {
        long door = simulation.spawn(Door.class);

        simulation.step();
        assertThat(trail(door)).isEqualTo("push; exit SHUT for OPEN; enter OPEN from SHUT; ");

        simulation.step();
        assertThat(trail(door)).endsWith("from SHUT; creak; ");
    }

    @Test
    void noHookRunsForTheSpawnedStateOrATransitionToTheCurrentOne() {
        long door = simulation.spawn("Door", Map.of("currentState", "OPEN"));

        hinges.transitionTo(door, Phase.OPEN);

        assertThat(simulation.state(door)).hasToString("{\"currentState\":\"OPEN\",\"trail\":\"\"}");
    }

    @Test
    void anExitHookCannotStartAnotherTransition() {
        long door = simulation.spawn(new DoorSpawn().currentState(Phase.JAMMED));

        assertEachIsUntimely(
                "test-1 cannot go to BROKEN while it is leaving JAMMED", () -> hinges.transitionTo(door, Phase.OPEN));
        assertThat(hinges.currentState(door)).isEqualTo(Phase.JAMMED);
    }

    @Test
    void anEntityDespawnedByItsExitHookEntersNothing() {
        long door = simulation.spawn(new DoorSpawn().currentState(Phase.BROKEN));

        hinges.transitionTo(door, Phase.SWINGING_IN);

        assertThat(simulation.isAlive(door)).isFalse();
    }

    @Test
    void enterHooksThatTransitionWithoutEndAreStopped() {
        long door = simulation.spawn(Door.class);

        assertEachIsUntimely("200 deep, last for test-1", () -> hinges.transitionTo(door, Phase.SWINGING_IN));
    }

    private String trail(long door) {
        return simulation.get(door, Trail.class).trail();
    }
}
