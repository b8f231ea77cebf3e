package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.Cue;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.CharacterEvents;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipSoundsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        TestGame.write(folder, "doll.glb", "");
        String uri = SyntheticFootsteps.of(GroundType.WOOD).url();
        Files.write(folder.resolve("step.wav"), Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1)));
    }

    @Test
    void aWalkWithNoEventsStepsAsEachFootComesDown() {
        try (Stage stage = new Stage(folder)) {
            List<Json> steps = stage.game.record("character:footstep");
            stage.biome = "dunes";
            stage.simulation.set(stage.actor, new Position(20, 0, 0));
            stage.play(Cue.of("Walk"));
            stage.game.frames(60);
            List<CharacterEvents.AnimEvent> log =
                    stage.game.gameplay.clipSounds().eventLog();
            assertThat(log)
                    .extracting(CharacterEvents.AnimEvent::kind)
                    .containsExactly(AnimationEvents.Kind.FOOT_L, AnimationEvents.Kind.FOOT_R);
            assertThat(log.getFirst().t()).isBetween(0.45f, 0.5f);
            assertThat(log.getFirst().ground()).isEqualTo(GroundType.SAND);
            assertThat(steps).hasSize(2).first().asString().contains("made:sand", "sfx", "left", "20");

            stage.simulation.set(stage.actor, new MotionOverrides(null, null, false));
            stage.game.frames(60);
            stage.simulation.set(stage.actor, new MotionOverrides(null, null, null));
            stage.simulation.set(stage.actor, new Position(60, 0, 0));
            stage.game.frames(60);
            assertThat(steps).hasSize(2);
        }
    }

    @Test
    void theDatasEventsReplaceThoseOfTheFeetAndTheLast200AreKept() {
        String yaml = """
                characterMotion: { footstepDefault: wood }
                animEvents:
                    doll.glb:
                        walk: [{ t: 0.2, kind: story, name: bell }, { t: 0.1, kind: footR }]
                """;
        try (Stage stage = new Stage(folder, yaml, _ -> {})) {
            List<Json> heard = stage.game.record("character:animEvent");
            stage.heights = (_, _) -> Double.NaN;
            stage.play(Cue.of("Walk"));
            stage.game.frames(60);
            String id = stage.simulation.id(stage.actor);
            assertThat(stage.game.gameplay.clipSounds().eventLog())
                    .containsExactly(
                            new CharacterEvents.AnimEvent(
                                    id, "Walk", AnimationEvents.Kind.FOOT_R, "", 0.1f, GroundType.WOOD),
                            new CharacterEvents.AnimEvent(id, "Walk", AnimationEvents.Kind.STORY, "bell", 0.2f, null));
            stage.play(Cue.of("Walk").withRate(120));
            stage.game.frames(60);
            assertThat(heard).hasSize(242);
            assertThat(stage.game.gameplay.clipSounds().eventLog()).hasSize(200);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "footstep-stone, footstep, footstep-stone",
        "footstep-wood, footstep, footstep",
        "footstep-wood, bell, made:stone"
    })
    void aStepTakesTheMostFittingSound(String one, String other, String chosen) {
        String yaml = "audioPlan: { sfx: { %s: step.wav, %s: step.wav } }".formatted(one, other);
        try (Stage stage = new Stage(folder, yaml, _ -> {})) {
            assertThat(stage.game.gameplay.clipSounds().playFootstep(GroundType.STONE, 0, 0, 0))
                    .isEqualTo(chosen);
        }
    }

    @ParameterizedTest
    @CsvSource({"Walk, true", "Lift, true", "Idle, false"})
    void madeStepsAndSoundEventsAreHeardWhereTheCharacterIs(String clip, boolean heard) {
        String yaml = """
                audioPlan: { sfx: { creak: step.wav } }
                animEvents: { doll.glb: { Lift: [{ t: 0.1, kind: sound, name: creak }] } }
                """;
        long[] loudness = new long[2];
        AudioOutput.Capture capture = new AudioOutput.Capture(samples -> {
            for (int i = 0; samples.hasRemaining(); i++) {
                loudness[i % 2] += Math.abs(samples.get());
            }
        });
        try (Stage stage =
                new Stage(folder, yaml, engine -> Gameplay.withSound(engine).audioOutput(capture))) {
            stage.game.engine.scene().setCamera(Camera.lookingAt(new Vector3f(2, 0, 0), new Vector3f(2, 0, -1)));
            stage.play(Cue.of(clip));
            stage.game.frames(45);
        }
        assertThat(loudness[0] > 100_000 && loudness[0] > 2 * loudness[1]).isEqualTo(heard);
    }

    @Test
    void mistakesAreReportedWithTheirLines() {
        assertThatThrownBy(() -> TestGame.read(folder, """
                        characterEntries:
                            ghost.glb: { joints: { hed: Head } }
                        animEvents:
                            doll.glb:
                                Walk: [{ t: -1, kind: footL }, { kind: foot }]
                        """))
                .hasMessageContainingAll(
                        "game.yaml:2", "ghost.glb", "hed", "game.yaml:5", "negative", "needs a time", "footL");
        GameData data = TestGame.read(folder, """
                animEvents:
                    doll.glb:
                        Walk:
                            - { t: 0, kind: sound, name: bell }
                            - { t: 0, kind: story }
                """);
        assertThat(data.check().toString())
                .contains("game.yaml:4", "unknown sound 'bell'", "game.yaml:5", "needs a 'name'");
        try (Stage stage = new Stage(
                folder,
                "animEvents: { doll.glb: { Wlak: [{ t: 0, kind: footL }], Idle: [{ t: 2, kind: footL }] } }",
                _ -> {})) {
            assertThat(Stage.warnings(() -> stage.run(1)))
                    .hasSize(2)
                    .asString()
                    .contains("game.yaml:1", "'Walk'", "no event at 2");
        }
    }
}
