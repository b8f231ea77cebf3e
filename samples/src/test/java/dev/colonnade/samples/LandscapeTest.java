package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.input.MouseButton;
import dev.colonnade.samples.landscape.Hike;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandscapeTest {
    private static final String WALK =
            "landscape --no-render --report - --press KeyW@1-500 --press ShiftLeft@1-500 --frames 300";

    @TempDir
    Path folder;

    @Test
    void theHeroRunsIntoTheLakeAndSwimsAsTheDayPasses() throws IOException {
        JsonNode report = Outcome.of(WALK + " --time 0.5 --weather snow --events player:stateChanged")
                .json();

        assertThat(report.get("events").findValuesAsText("role")).containsSubsequence("RUN", "SWIM");
        assertThat(report.at("/sample/time").asDouble())
                .isCloseTo(0.5 + report.get("ticks").asInt() / 60.0 / 720, within(1e-4));
        assertThat(report.at("/sample/weather").asText()).isEqualTo("snow");
        assertThat(report.get("warnings")).isEmpty();
    }

    @Test
    void rollbackAndThreadsChangeNothing() throws IOException {
        String stormy = WALK + " --weather storm --press KeyT@50-52 --press KeyR@200-202";

        JsonNode straight = Outcome.of(stormy + " --threads 1").json();
        JsonNode rolled = Outcome.of(stormy + " --threads 2 --rollback 2").json();

        assertThat(straight.at("/sample/time").asDouble()).isGreaterThan(0.36 + 3 / 24.0);
        assertThat(straight.at("/sample/weather").asText()).isEqualTo("snow");
        assertThat(rolled.get("stateHash")).isEqualTo(straight.get("stateHash"));
    }

    @Test
    void snowSlowsTheHeroAndBlowsBringWood() {
        Hike hike = new Hike();
        EngineBuilder builder = Engine.builder(hike.simulation());
        hike.configure(builder);
        try (Engine engine = builder.display(Display.NONE)
                .audioOutput(AudioOutput.SILENT)
                .userFolder(folder)
                .open()) {
            hike.start(engine);
            frames(engine, 60);
            Simulation valley = engine.simulation();
            long hero = valley.find("hero");
            Farmables trees = valley.service(Farmables.class);
            long tree = trees.nearest(0, 0, 0, 500);
            Vector3d foot = trees.position(tree, new Vector3d());
            valley.set(hero, new Position((float) foot.x + 1, (float) foot.y + 0.5f, (float) foot.z));
            valley.service(Weather.class).set(WeatherState.SNOW, 0);

            for (int blow = 0; blow < 6; blow++) {
                engine.input().devices().mouseButton(MouseButton.LEFT, blow % 2 == 0);
                frames(engine, 30);
            }

            assertThat(trees.health(tree)).isZero();
            assertThat(valley.state(hero).toString()).contains("\"wood\":3");
            assertThat(valley.access(StatBehaviorOps.class).stat(hero, "movement.speed"))
                    .isEqualTo(0.8f);
        }
    }

    @Test
    void itIsDrawnWithNoErrorOrWarning() throws IOException {
        Outcome.assumeRendering();

        JsonNode report = Outcome.of(
                        "landscape --headless --validate --size 96x54 --frames 2 --weather rain --report -")
                .json();

        assertThat(report.get("drawCalls").asInt()).isPositive();
        assertThat(report.get("validationErrors").asInt(-1)).isZero();
        assertThat(report.get("warnings")).isEmpty();
    }

    @Test
    void aWrongStartIsAWrongOption() {
        Outcome.of("landscape --no-render --time 12").assertRefused(2, "--time must be from 0 to 1, not 12.0");
        Outcome.of("landscape --no-render --weather strom").assertRefused(2, "Did you mean 'storm'?");
    }

    @Test
    void aSaveBringsItsOwnStart() {
        Path save = folder.resolve("walk.save");
        Outcome.of("landscape --no-render --frames 1 --save", save);

        Outcome.of("landscape --no-render --time 0.9 --load", save).assertRefused(2, "cannot go with --load");
    }

    private static void frames(Engine engine, int count) {
        for (int i = 0; i < count; i++) {
            engine.fixedFrame();
        }
    }
}
