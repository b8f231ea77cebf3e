package game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the game with no window, one step a frame. */
class MyGameTest {
    private final MyGame game = new MyGame();
    private final Engine engine =
            Engine.builder(game.simulation()).display(Display.NONE).open();

    @BeforeEach
    void start() {
        game.start(engine);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void thePlayerWalksRight() {
        engine.input().devices().key(Key.D, true);
        play(60);

        assertThat(player().x()).isCloseTo(5, within(0.2f));
    }

    @Test
    void aPlayerWhoFallsOffComesBack() {
        engine.input().devices().key(Key.S, true);
        play(90);
        engine.input().devices().key(Key.S, false);
        assertThat(player().y()).isNegative();

        play(180);

        assertThat(player().y()).isCloseTo(0.9f, within(0.1f));
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            engine.fixedFrame();
        }
    }

    private Position player() {
        Simulation simulation = engine.simulation();
        return simulation.get(simulation.query(Filter.with(Player.class)).get(0), Position.class);
    }
}
