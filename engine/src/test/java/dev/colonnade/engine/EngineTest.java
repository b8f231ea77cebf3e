package dev.colonnade.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.Asset;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.render.Frame;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Window;
import dev.colonnade.render.WindowMode;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EngineTest {
    @EntityClass
    interface Mote extends SceneEntity {}

    interface Jitter {
        @EachEntity
        static void jitter(PositionRef position, GameRandom random) {
            position.x(position.x() + random.nextFloat());
        }
    }

    private final SimulationBuilder game = Simulation.builder("motes")
            .entityClasses(Mote.class)
            .systems(Jitter.class)
            .stepSeconds(0.25);
    private final FakeRenderer renderer = new FakeRenderer();

    @Test
    void framesRunWholeStepsAndDrawTheRemainder() {
        List<Long> ticksHeard = new ArrayList<>();
        try (Engine engine = Engine.open(game, renderer)) {
            engine.setStepListener(_ -> ticksHeard.add(engine.simulation().tick()));
            engine.frame(0.125);
            engine.frame(0.4375);
            engine.fixedFrame();
        }

        assertThat(ticksHeard).containsExactly(1L, 2L, 3L);
        assertThat(renderer.interpolations).containsExactly(0.5f, 0.25f, 1f);
    }

    @Test
    void drawingLeavesTheStateAsItIsWithoutDrawing() {
        try (Engine drawing = Engine.open(game, renderer);
                Engine blind = Engine.withoutRendering(game)) {
            for (Engine engine : List.of(drawing, blind)) {
                engine.simulation().spawnMany(Mote.class, 3000);
                engine.frame(1);
                engine.frame(0.1);
            }

            assertThat(drawing.simulation().stateHash())
                    .isEqualTo(blind.simulation().stateHash());
        }
    }

    @Test
    void runEndsWhenTheWindowIsClosed() {
        try (Engine engine = Engine.open(game, renderer)) {
            engine.run();
        }

        assertThat(renderer.interpolations).hasSize(FakeRenderer.POLLS_UNTIL_CLOSED);
    }

    @Test
    void runWithoutAWindowIsRefusedBecauseNothingCouldEndIt() {
        try (Engine engine = Engine.withoutRendering(game)) {
            assertThatIllegalStateException().isThrownBy(engine::run).withMessageContaining("no window");
        }
    }

    @Test
    void closingClosesTheRendererAndTheSimulation() {
        Engine engine = Engine.open(game, renderer);
        engine.close();
        engine.close();

        assertThat(renderer.closed).isTrue();
        assertThatIllegalStateException().isThrownBy(engine::fixedFrame).withMessageContaining("closed");
    }

    @Test
    void aSimulationThatCannotBeBuiltLeavesNoRendererOpen() {
        assertThatIllegalArgumentException().isThrownBy(() -> Engine.open(game.systems(Jitter.class), renderer));

        assertThat(renderer.closed).isTrue();
    }

    @Test
    void aMissingRendererNamesTheDependency() {
        assertThatThrownBy(() -> Engine.open(game, new RenderOptions("test", 8, 8, false, false)))
                .isInstanceOf(RenderException.class)
                .hasMessageContaining("colonnade-render-vulkan");
    }

    private static final class FakeRenderer implements Renderer, Window {
        static final int POLLS_UNTIL_CLOSED = 7;

        final List<Float> interpolations = new ArrayList<>();
        boolean closed;
        private int polls;

        @Override
        public void render(Frame frame) {
            interpolations.add(frame.interpolation());
        }

        @Override
        public Optional<Window> window() {
            return Optional.of(this);
        }

        @Override
        public void poll() {
            polls++;
        }

        @Override
        public boolean closeRequested() {
            return polls >= POLLS_UNTIL_CLOSED;
        }

        @Override
        public int width() {
            return 1;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public void setInput(DeviceInput input) {}

        @Override
        public void setTitle(String title) {}

        @Override
        public void setSize(int width, int height) {}

        @Override
        public float contentScale() {
            return 1;
        }

        @Override
        public WindowMode mode() {
            return WindowMode.WINDOWED;
        }

        @Override
        public void setMode(WindowMode mode) {}

        @Override
        public void setVsync(boolean vsync) {}

        @Override
        public boolean isFocused() {
            return true;
        }

        @Override
        public boolean isCursorCaptured() {
            return false;
        }

        @Override
        public void setCursorCaptured(boolean captured) {}

        @Override
        public void loadGamepadMappings(Asset mappings) {}

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public Screenshot screenshot() {
            throw new UnsupportedOperationException();
        }

        @Override
        public void awaitIdle() {}

        @Override
        public String deviceName() {
            return "fake";
        }

        @Override
        public int drawCalls() {
            return 0;
        }

        @Override
        public int validationErrors() {
            return 0;
        }
    }
}
