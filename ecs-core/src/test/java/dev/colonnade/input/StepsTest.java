package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest {
    private final Rig rig = new Rig(
            Binding.trigger("jump", Key.SPACE),
            Binding.trigger("aim", Key.E).withEdge(Edge.BOTH),
            Binding.value("up", Key.W),
            Binding.value("x", MouseAxis.POSITION_X),
            Binding.delta("look", MouseAxis.MOVEMENT_X));
    private final Simulation simulation = rig.simulation;

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144, 1000})
    void eachPressGivesOneEdgeAndEachMovementCountsOnceAtAnyFrameRate(int framesPerSecond) {
        int[] polled = new int[3];
        rig.notes.onStep = actions -> {
            polled[0] += actions.wasPressed("jump") ? 1 : 0;
            polled[1] += actions.wasReleased("jump") ? 1 : 0;
            polled[2] += (int) actions.value("look");
        };
        Random random = new Random(framesPerSecond);
        int[] heldMillis =
                random.ints(100, 0, 4).map(choice -> choice * choice * 9 + 1).toArray();
        List<String> subscribed = new ArrayList<>();

        int millis = 0;
        for (int frame = 1; frame <= 21 * framesPerSecond; frame++) {
            for (; millis < Math.min(20_000, frame * 1000 / framesPerSecond); millis++) {
                rig.devices.key(Key.SPACE, millis % 200 < heldMillis[millis / 200]);
                rig.devices.mouseMovement(1, 0);
            }
            subscribed.addAll(rig.frame());
            simulation.advance(1.0 / framesPerSecond);
        }

        assertThat(polled).containsExactly(100, 100, 20_000);
        assertThat(rig.notes.heard).filteredOn("jump true"::equals).hasSize(100);
        assertThat(subscribed).filteredOn("jump true"::equals).hasSize(100);
    }

    @Test
    void aStepGetsEveryEdgeButOnlyTheLastLevelAndTheSumOfDeltas() {
        for (int frame = 1; frame <= 3; frame++) {
            rig.devices.mousePosition((float) frame, 0);
            rig.devices.mouseMovement(2, 0);
            rig.frame();
        }
        rig.tap(Key.SPACE);
        rig.tap(Key.SPACE);
        rig.tap(Key.W);
        rig.frame();
        int[] presses = {0};
        rig.notes.onStep = actions -> presses[0] = actions.presses("jump", 0);

        assertThat(rig.step()).containsExactly("x 3.0", "look 6.0", "jump true", "jump true", "up 1.0", "up 0.0");
        assertThat(presses[0]).isEqualTo(2);
        assertThat(rig.step()).isEmpty();
    }

    @Test
    void polledEdgesLastOneStepAndNothingIsHeldOutsideOne() {
        rig.press(Key.SPACE);

        assertThat(rig.poll("jump")).isEqualTo("1.0 held pressed");
        assertThat(simulation.service(Actions.class).isHeld("jump")).isFalse();
        assertThat(rig.poll("jump")).isEqualTo("1.0 held");
        rig.release(Key.SPACE);
        assertThat(rig.poll("jump")).isEqualTo("0.0 released");
        assertThat(rig.poll("jump")).isEqualTo("0.0");
        assertThat(rig.poll("unheard of")).isEqualTo("0.0");
    }

    @Test
    void aPausedSimulationIsKeptNothingButLearnsWhatWasLetGoAndWhichLevelsChanged() {
        rig.press(Key.E);
        rig.press(Key.W);
        rig.step();
        simulation.setPaused(true);
        for (int frame = 1; frame <= 100; frame++) {
            rig.tap(Key.SPACE);
            rig.devices.mouseMovement(1, 0);
            rig.devices.mousePosition((float) frame, 0);
            assertThat(rig.frame()).contains("jump true");
        }
        rig.release(Key.E);
        rig.press(Key.SPACE);
        simulation.setPaused(false);
        List<String> polled = new ArrayList<>();
        rig.notes.onStep =
                actions -> Stream.of("jump", "aim", "look").forEach(name -> polled.add(Rig.stateOf(actions, name)));

        assertThat(rig.step()).containsExactly("aim false", "x 100.0");
        assertThat(polled).containsExactly("1.0 held", "0.0 released", "0.0");
    }

    @Test
    void aRollbackPollsAndHearsWhatTheStepsDidAndTellsSubscribersNothing() {
        History history = simulation.keepHistory(10);
        List<String> polled = new ArrayList<>();
        rig.notes.onStep = actions -> polled.add(Rig.stateOf(actions, "jump") + " " + actions.value("look"));
        for (int step = 0; step < 6; step++) {
            rig.devices.key(Key.SPACE, step % 3 != 0);
            rig.devices.mouseMovement((float) step, 0);
            rig.frame();
            simulation.step();
        }
        List<String> firstPolled = List.copyOf(polled);
        List<String> firstHeard = List.copyOf(rig.notes.heard);
        polled.clear();
        rig.notes.heard.clear();
        rig.release(Key.SPACE);

        history.rollBack(6);

        assertThat(polled).isEqualTo(firstPolled).contains("1.0 held pressed 1.0", "0.0 released 3.0");
        assertThat(rig.notes.heard).isEqualTo(firstHeard);
        assertThat(rig.frame()).isEmpty();
        assertThat(rig.poll("jump")).isEqualTo("0.0 released");
    }

    @Test
    void theRecordedInputNamesWhatWasPolled() {
        History history = simulation.keepHistory(1);
        rig.press(Key.SPACE);
        simulation.step();
        List<String> recorded = new ArrayList<>();

        history.forEachInput(0, event -> recorded.add(event.toString()));

        assertThat(recorded).hasSize(2).last().asString().contains("input:polled", "\"jump\"");
    }

    @Test
    void aRestoredOrNewlyConnectedSimulationSeesWhatIsHeldNow() {
        Snapshot start = simulation.snapshot();
        rig.press(Key.SPACE);
        rig.press(Key.W);
        rig.step();

        simulation.restore(start);
        assertThat(rig.poll("jump")).isEqualTo("1.0 held");

        rig.connection.close();
        assertThat(rig.poll("jump")).isEqualTo("0.0");
        rig.input.connect(simulation);
        assertThat(rig.poll("jump")).isEqualTo("1.0 held");
        assertThat(rig.notes.heard).containsExactly("up 1.0");
    }

    @Test
    void aStepThatIsStartedAgainAfterAHookThrewStillPollsThePress() {
        rig.press(Key.SPACE);
        rig.notes.onEvent = _ -> {
            throw new IllegalStateException("hook");
        };
        assertThatThrownBy(simulation::step).isInstanceOf(BehaviorException.class);

        assertThat(rig.poll("jump")).isEqualTo("1.0 held pressed");
        assertThat(rig.notes.heard).isEmpty();
    }

    @Test
    void routingIsRefusedInsideAStepAndOnAnotherThread() {
        assertThatThrownBy(() -> CompletableFuture.runAsync(rig.input::route).join())
                .hasMessageContaining("belongs to thread");
        rig.notes.onStep = _ -> rig.input.route();
        assertThatThrownBy(simulation::step).rootCause().hasMessageContaining("inside a step");
    }

    @Test
    void aRouterOutlivesItsSimulation() {
        simulation.close();

        assertThat(rig.press(Key.SPACE)).containsExactly("jump true");
        rig.connection.close();
    }
}
