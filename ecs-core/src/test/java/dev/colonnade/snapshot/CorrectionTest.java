package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Transient;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionTest {
    @Event("yard:order")
    record Order(int bricks) {}

    @Event("yard:built")
    record Built(int total) {}

    @State
    record Wall(int bricks, @Transient Object sprite) {}

    @Behavior
    static final class Mason {
        @OnEvent
        void build(OrderView order, WallRef wall, BuiltEmitter built) {
            if (order.bricks() < 0) {
                throw new IllegalArgumentException("no such order");
            }
            wall.bricks(wall.bricks() + order.bricks());
            built.emit(wall.bricks());
        }
    }

    @EntityClass(behaviors = Mason.class)
    interface Site {}

    private final EventBus bus = new EventBus();
    private final OrderEmitter orders = bus.emitter(OrderEmitter.class);
    private final Simulation simulation = yard("north");
    private final long site = simulation.find("north-1");
    private final History history = simulation.keepHistory(8);

    @AfterEach
    void close() {
        simulation.close();
    }

    @ParameterizedTest
    @CsvSource({"0, 111", "2, 2111"})
    void aCorrectionThatThrowsIsUndoneAndTheReplayReachesThePresent(long failingTick, int bricks) {
        List<Integer> heard = new ArrayList<>();
        bus.on(BuiltView.class, built -> heard.add(built.total()));
        order(1, 10, 100);

        assertThatThrownBy(() -> history.rollBack(3, tick -> {
                    orders.emit(1000);
                    if (tick == failingTick) {
                        throw new ArithmeticException("bad packet");
                    }
                }))
                .hasMessage("bad packet");

        assertThat(simulation.tick()).isEqualTo(3);
        simulation.step();
        assertThat(simulation.get(site, Wall.class).bricks()).isEqualTo(bricks);
        assertThat(heard).containsExactly(1, 11, 111);
    }

    @Test
    void aCorrectionReachesNoOtherSimulationOnTheBus() {
        try (Simulation south = yard("south")) {
            order(1);

            history.rollBack(1, _ -> orders.emit(10));
            orders.emit(100);
            south.step();

            assertThat(simulation.get(site, Wall.class).bricks()).isEqualTo(11);
            assertThat(south.get(south.find("south-1"), Wall.class).bricks()).isEqualTo(101);
        }
    }

    @Test
    void aCorrectionCannotDrainTheBus() {
        order(1);

        assertThatThrownBy(() -> history.rollBack(1, _ -> bus.drain())).hasMessageContaining("cannot drain the bus");
    }

    @Test
    void aTransientFieldIsNoKeyframeAndAnyOtherIsNamed() {
        WallEditor walls = simulation.access(WallEditor.class);
        order(1);
        walls.sprite(site, new Object());
        order(1);
        history.rollBack(2, _ -> orders.emit(10));
        assertThat(walls.bricks(site)).isEqualTo(22);

        walls.bricks(site, 0);

        assertThatThrownBy(() -> history.rollBack(2, _ -> {}))
                .hasMessageContaining("tick 2 (field 'bricks' was written)");
    }

    @Test
    void theLogKeepsTheInputOfAStepThatAHookInterrupted() {
        orders.emit(-1);
        assertThatThrownBy(() -> order(5)).isInstanceOf(BehaviorException.class);
        order(7);

        List<Integer> logged = new ArrayList<>();
        history.forEachInput(0, event -> logged.add(((OrderView) event).bricks()));
        history.rollBack(1);

        assertThat(logged).containsExactly(-1, 5, 7);
        assertThat(simulation.get(site, Wall.class).bricks()).isEqualTo(12);
    }

    @Test
    void aSimulationsRemoteEmitterReachesItAloneAndIsIgnoredOnceItCloses() {
        OrderEmitter toSouth;
        try (Simulation south = yard("south")) {
            toSouth = south.remoteEmitter(OrderEmitter.class);
            toSouth.emitTo(south.find("south-1"), 3);
            south.step();
            assertThat(south.get(south.find("south-1"), Wall.class).bricks()).isEqualTo(3);
        }
        toSouth.emit(4);

        order(1);

        assertThat(simulation.get(site, Wall.class).bricks()).isOne();
    }

    private Simulation yard(String name) {
        Simulation yard =
                Simulation.builder(name).entityClasses(Site.class).bus(bus).build();
        yard.attach();
        yard.spawn(Site.class);
        return yard;
    }

    private void order(int... bricks) {
        for (int count : bricks) {
            orders.emit(count);
            simulation.step();
        }
    }
}
