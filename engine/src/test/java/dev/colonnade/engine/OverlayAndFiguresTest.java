package dev.colonnade.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class OverlayAndFiguresTest {
    @EntityClass
    interface Speck extends SceneEntity {}

    interface Pushing {
        @EachEntity
        static void push(PositionRef position, @Reads Actions actions) {
            position.x(position.x() + actions.value("push"));
        }
    }

    private final SimulationBuilder game =
            Simulation.builder("specks").entityClasses(Speck.class).systems(Pushing.class);
    private final StubRenderer renderer = new StubRenderer();

    @AutoClose
    private final Engine engine = Engine.builder(game).renderer(renderer).open();

    @Test
    void paintersRunInOrderWhilePausedAndOutlastTheSimulation() {
        engine.overlay().add(1, canvas -> canvas.fill(0, 0, 1, 1, 3));
        Subscription first = engine.overlay().add(canvas -> canvas.fill(0, 0, 1, 1, 1));
        engine.overlay().add(canvas -> canvas.fill(0, 0, 1, 1, 2));
        engine.pause();
        engine.fixedFrame();
        assertThat(renderer.surface.boxes).containsExactly(1, 2, 3);

        first.close();
        engine.rebuild(game);
        engine.fixedFrame();
        assertThat(renderer.surface.boxes).containsExactly(2, 3);
    }

    @Test
    void withNoRendererNothingIsPaintedOrMeasured() {
        try (Engine blind = Engine.builder(game).display(Display.NONE).open()) {
            List<Canvas> painted = new ArrayList<>();
            blind.overlay().add(painted::add);
            blind.figures().setShown(true);
            blind.fixedFrame();
            assertThat(painted).isEmpty();
            assertThat(blind.figures().rows()).isEmpty();
        }
    }

    @Test
    void theKeyTogglesTheFiguresAndTheGameNeverHearsIt() {
        long speck = engine.simulation().spawn(Speck.class);
        engine.input().bind(Binding.value("push", Key.F3));
        tap(Key.F3);
        assertThat(engine.figures().isShown()).isTrue();
        tap(Key.F3);
        assertThat(engine.figures().isShown()).isFalse();
        assertThat(engine.input().lastActiveDeviceType()).isEmpty();
        assertThat(engine.simulation().get(speck, Position.class).x()).isZero();

        engine.figures().setKey(Key.F4);
        tap(Key.F3);
        assertThat(engine.figures().isShown()).isFalse();
        assertThat(engine.simulation().get(speck, Position.class).x()).isPositive();
        tap(Key.F4);
        assertThat(engine.figures().isShown()).isTrue();
    }

    @Test
    void aGameCanDoWithoutTheKey() {
        StubRenderer own = new StubRenderer();
        try (Engine plain = Engine.builder(game).renderer(own).open()) {
            plain.figures().clearKey();
            requireNonNull(own.devices).key(Key.F3, true);
            plain.fixedFrame();
            assertThat(plain.figures().isShown()).isFalse();
            assertThat(plain.input().state().isHeld(Key.F3)).isTrue();
        }
    }

    @Test
    void theFiguresFollowTheBoundSimulationAndMeasureOnlyWhileShown() {
        engine.simulation().spawnMany(Speck.class, 1234);
        assertThat(engine.console().execute("figures on")).isEqualTo("ok");
        engine.fixedFrame();
        engine.fixedFrame();
        assertThat(engine.figures().rows())
                .contains("Entities\t1,234", "forward\t3.00 ms")
                .anyMatch(row -> row.matches("Step\t[\\d.]+ ms"))
                .anyMatch(row -> row.matches(".*push\t[\\d.]+ ms"));
        assertThat(renderer.surface.glyphs).isNotEmpty();
        assertThat(renderer.timers).isOne();

        engine.rebuild(game);
        engine.fixedFrame();
        assertThat(engine.figures().rows()).contains("Entities\t0");

        engine.console().execute("figures off");
        engine.fixedFrame();
        assertThat(renderer.surface.glyphs).isEmpty();
        assertThat(renderer.timers).isZero();
    }

    /** The press is reported twice, as by a host that polls. */
    private void tap(Key key) {
        DeviceInput devices = requireNonNull(renderer.devices);
        for (boolean down : new boolean[] {true, true, false}) {
            devices.key(key, down);
            engine.fixedFrame();
        }
    }
}
