package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of levels share. */
abstract class LevelFixture {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    Playground game;
    LevelDirector levels;
    Engine engine;

    @BeforeEach
    void open() {
        open(new Class<?>[0]);
    }

    void open(Class<?>... systems) {
        if (game != null) {
            game.close();
        }
        game = new Playground(folder, systems);
        levels = game.levels;
        engine = game.engine;
    }

    @AfterEach
    void close() {
        game.close();
    }

    Simulation simulation() {
        return engine.simulation();
    }

    static void expectClosed(Level level) {
        assertThatIllegalStateException()
                .isThrownBy(level.simulation()::stateHash)
                .withMessageContaining("closed");
    }
}
