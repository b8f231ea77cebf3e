package game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the tutorial's game, in the starter's level with the YAML of the tutorial's own page added. */
class TutorialTest {
    private static final Pattern YAML_BLOCK = Pattern.compile("```yaml\\n(spawnGroups:.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    private Engine engine;

    @BeforeEach
    void start() throws IOException {
        Matcher added = YAML_BLOCK.matcher(Files.readString(Path.of("../docs/tutorial.md")));
        assertThat(added.find()).isTrue();
        Path assets = Path.of("src/main/resources/assets");
        Files.writeString(folder.resolve("yard.yaml"), Files.readString(assets.resolve("yard.yaml")) + added.group(1));
        FinishedGame game = new FinishedGame();
        EngineBuilder builder = Engine.builder(game.simulation());
        game.configure(builder);
        engine = builder.assets(AssetRoots.folder(folder).and(AssetRoots.folder(assets)))
                .userFolder(folder.resolve("user"))
                .audioOutput(AudioOutput.SILENT)
                .display(Display.NONE)
                .open();
        game.start(engine);
        play(5);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    @Timeout(120)
    void aCoinIsCollectedAndALoadBringsItBack() {
        int before = coins().size();
        assertThat(before + score()).isEqualTo(12);
        tap(Key.F5);
        playUntil(() -> Files.exists(engine.saves().file("quick")));

        Simulation simulation = engine.simulation();
        simulation.set(
                simulation.query(Filter.with(Player.class)).get(0), simulation.get(coins().get(0), Position.class));
        play(3);
        assertThat(coins().size()).isLessThan(before).isEqualTo(12 - score());

        tap(Key.F9);
        playUntil(() -> !engine.simulation().equals(simulation));
        assertThat(coins().size()).isEqualTo(before).isEqualTo(12 - score());
    }

    private Query coins() {
        return engine.simulation().query(Filter.with(Coin.class));
    }

    private int score() {
        return engine.simulation().resource(Score.class).coins();
    }

    private void tap(Key key) {
        engine.input().devices().key(key, true);
        engine.input().devices().key(key, false);
        play(1);
    }

    /** Files are written and read in the background. */
    private void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
            play(1);
        }
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            engine.fixedFrame();
        }
    }
}
