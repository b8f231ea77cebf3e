package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.input.Runners.Body;
import dev.colonnade.input.Runners.Diary;
import dev.colonnade.input.Runners.Leap;
import dev.colonnade.input.Runners.Runner;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionEventsTest {
    @Event("action:wave")
    record Wave(String to) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRecordAndItsActionMeetABusInEitherOrder(boolean recordFirst) {
        EventBus bus = new EventBus();
        InputRouter input = new InputRouter(bus);
        List<Object> heard = new ArrayList<>();
        List<Runnable> setup = List.of(
                () -> bus.on(LeapView.class, leap -> heard.add(leap.get())),
                () -> input.bind(Binding.trigger("leap", Key.SPACE)));
        (recordFirst ? setup : setup.reversed()).forEach(Runnable::run);

        input.devices().key(Key.SPACE, true);
        input.route();
        bus.emitter(LeapEmitter.class).emit(3, false);
        bus.drain();

        assertThat(heard).containsExactly(new Leap(0, true), new Leap(3, false));
    }

    @Test
    void aSnapshotCarriesEitherKindOfTypeIntoASimulationThatHasTheOther() {
        try (Rig implicit = new Rig(Binding.trigger("leap", Key.SPACE));
                Rig declared = new Rig()) {
            Snapshot knowsNoRecord = implicit.simulation.snapshot();
            declared.simulation.bus().emitter(LeapEmitter.class).emit(2, true);
            implicit.simulation.restore(declared.simulation.snapshot());
            declared.simulation.restore(knowsNoRecord);
            declared.input.bind(Binding.trigger("leap", Key.L));

            implicit.press(Key.SPACE);
            declared.press(Key.L);

            assertThat(implicit.step()).containsExactly("leap true by 2", "leap true");
            assertThat(declared.step()).containsExactly("leap true");
        }
    }

    @Test
    void aRecordOfAnotherShapeIsRefusedWhereverItMeetsTheAction() {
        String remedy = "whose record must be (int player, boolean value)";
        EventBus recordFirst = new EventBus();
        recordFirst.on(WaveView.class, _ -> {});
        assertThatThrownBy(() -> new InputRouter(recordFirst).bind(Binding.trigger("wave", Key.W)))
                .hasMessageContainingAll("WaveType", remedy);

        EventBus bus = new EventBus();
        InputRouter input = new InputRouter(bus);
        input.bind(Binding.trigger("wave", Key.W), Binding.trigger("turn", Key.T));
        assertThatThrownBy(() -> bus.emitter(WaveEmitter.class)).hasMessageContaining(remedy);
        try (Simulation simulation = Runners.builder().build()) {
            assertThatThrownBy(() -> input.connect(simulation)).hasMessageContainingAll("TurnType", remedy);
        }
    }

    @Test
    void everyEntityOfAParallelSystemPollsItsOwnPlayer() {
        try (Simulation simulation = Runners.builder().threads(4).build()) {
            InputRouter input = Runners.router(simulation.bus());
            input.connect(simulation);
            input.assignAll(1);
            long idle = simulation.spawn(Runner.class);
            long[] driven = new long[50_000];
            simulation.spawnMany(Runner.class, driven, new Body(1, 0, 0));

            input.devices().key(Key.W, true);
            input.devices().key(Key.SPACE, true);
            input.devices().mouseMovement(7, 0);
            input.route();
            simulation.step();
            simulation.step();

            assertThat(LongStream.of(driven).mapToObj(runner -> simulation.get(runner, Body.class)))
                    .containsOnly(new Body(1, 102, 7));
            assertThat(simulation.get(idle, Body.class)).isEqualTo(new Body(0, 0, 0));
            assertThat(simulation.get(idle, Diary.class).order()).isEqualTo(2);
        }
    }

    @Test
    void routingAndSteppingMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Simulation simulation = Runners.builder().threads(1).build()) {
            InputRouter input = Runners.router(simulation.bus());
            input.connect(simulation);
            input.declare(InputContext.stacking("lamp"));
            input.bind(Binding.toggle("lamp", input.addReader("chord", state -> state.isHeld(Key.W) ? 1 : 0))
                    .in("lamp"));
            input.activate("lamp");
            input.devices().gamepadConnected(0, "pad");
            long runner = simulation.spawn(Runner.class);
            int[] heard = {0};
            simulation.bus().on("*", _ -> heard[0]++);

            int frames = 1000;
            long bytes = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 100 && bytes >= frames; attempt++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < frames; frame++) {
                    input.devices().key(Key.SPACE, frame % 2 == 0);
                    input.devices().key(Key.W, frame % 3 == 0);
                    input.devices().typed('w');
                    input.devices().mouseMovement(1, 1);
                    input.devices().gamepadAxis(0, GamepadAxis.LEFT_X, frame % 5 / 4f);
                    input.route();
                    simulation.step();
                }
                bytes = threads.getCurrentThreadAllocatedBytes() - before;
            }

            assertThat(bytes).as("bytes in %d frames", frames).isLessThan(frames);
            assertThat(heard[0]).isGreaterThan(frames);
            assertThat(simulation.get(runner, Body.class).heading()).isGreaterThanOrEqualTo((float) frames);
        }
    }
}
