package dev.colonnade.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.Bones;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.Cue;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.gameplay.character.CharacterEvents;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.input.MouseButton;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class PlacedModelsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copyFiles() throws IOException {
        Path corpus = Path.of(System.getProperty("colonnade.corpus"));
        Files.copy(corpus.resolve("kits/kaykit-adventurers/Knight.glb"), folder.resolve("knight.glb"));
        Files.copy(corpus.resolve("models/Fox/Fox.glb"), folder.resolve("fox.glb"));
        Files.copy(corpus.resolve("sounds/coin.wav"), folder.resolve("coin.wav"));
    }

    @Test
    void anNpcWithNoFileHasAClipToPlay() {
        try (Yard yard = new Yard(folder, "", "guard: {entity: Npc, position: {x: 9, y: 0, z: 0}}")) {
            assertThat(yard.world()
                            .service(Bones.class)
                            .drawnPose(yard.find("guard"), 1)
                            .rig()
                            .clips())
                    .hasSize(1);
        }
    }

    @Test
    void theClipsAndBonesThatModelsLackAreFoundWithTheirLines() {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                objects:
                  fox: {entity: Npc, config: {url: fox.glb, deathAnimation: Die, firstClip: Run, moves: [bite]}}
                  own: {entity: Sheep, config: {url: fox.glb, firstClip: Graze}}
                """);
        GameData data = TestGame.read(folder, """
                levels: [yard.yaml]
                player:
                  characters:
                    knight: {url: knight.glb, anims: {attack: 1H_Melee_Attack_Chop, poke: attack}}
                    fox: {url: fox.glb, anims: {walk: Wlak}}
                  emotes: {cheer: Cheer}
                  anims: {jump: Hop}
                moves:
                  bite: {animation: Snap}
                story: {pages: {fox: [{plays: Sit}]}}
                scripts: {a: [{do: playAnimation, name: walk, object: fox}, {do: playAnimation, name: Roll, object: fox}]}
                animEvents: {fox.glb: {Trot: [{t: 0, kind: footL}]}}
                characterEntries: {fox.glb: {joints: {head: Skull}}}
                """);

        assertThat(data.check()).isEmpty();
        assertThat(data.check(AssetRoots.folder(folder)))
                .map(finding -> finding.where().line() + " " + finding.severity() + " "
                        + finding.message().replaceFirst(".*? no \\w+ .*?'(\\w+)'.*", "$1"))
                .containsExactly(
                        "5 ERROR Wlak",
                        "6 WARNING Cheer",
                        "7 ERROR Hop",
                        "7 ERROR Hop",
                        "9 ERROR Snap",
                        "10 ERROR Sit",
                        "11 ERROR Roll",
                        "12 ERROR Trot",
                        "13 ERROR Skull",
                        "3 ERROR Die");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Npc", "AnimatedProp"})
    void aBeatAndSubscribersHearAClipsStoryEvent(String entityClass) {
        try (Yard yard = new Yard(
                folder,
                """
                animEvents: {fox.glb: {Walk: [{t: 0.2, kind: story, name: sniffed}, {t: 0.3, kind: story, name: other}]}}
                story:
                  variables: {n: {type: number}}
                  beats: {a: {on: anim.event, name: sniffed, who: fox, actions: {do: add, name: n, value: 1}}}
                """,
                "fox: {entity: %s, position: {x: 9, y: 0, z: 0}, config: {url: fox.glb}}".formatted(entityClass))) {
            yard.game.gameplay.scripts().run(Script.of(new GameAction(Verb.PLAY_ANIMATION, "Walk", "", "fox")));
            yard.game.frames(30);

            assertThat(yard.game.gameplay.story().get("n").number()).isEqualTo(1);
            assertThat(yard.game.gameplay.clipSounds().eventLog())
                    .extracting(CharacterEvents.AnimEvent::name)
                    .contains("sniffed", "other");
        }
    }

    @Test
    void aWalkingNpcRoamsUnlessItHasARoute() {
        try (Yard yard = new Yard(folder, "", """
                fox: {entity: WalkingNpc, position: {x: 9, y: 0, z: 0}, config: {url: fox.glb, roam: {radius: 2}}}
                guard: {entity: WalkingNpc, position: {x: -9, y: 0, z: 0}, config: {route: {points: [{x: -9, z: 4}]}, roam: {active: false}}}
                """)) {
            double farthest = 0;
            for (int second = 0; second < 10; second++) {
                yard.game.frames(60);
                Position fox = yard.get("fox", Position.class);
                farthest = Math.max(farthest, Math.hypot(fox.x() - 9, fox.z()));
            }

            assertThat(farthest).isBetween(0.3, 2.3);
            assertThat(yard.get("guard", Position.class).z()).isCloseTo(4, within(0.3f));
        }
    }

    @Test
    void anAnimatedPropPlaysAClipOnce() {
        try (Yard yard = new Yard(folder, "", "fox: {entity: AnimatedProp, config: {url: fox.glb, solid: false}}")) {
            yard.game.gameplay.scripts().run(Script.of(new GameAction(Verb.PLAY_ANIMATION, "Walk", "", "fox")));
            yard.game.frames(120);
            assertThat(yard.get("fox", ClipPlayback.class).progress()).isEqualTo(ClipPlayback.Progress.ENDED);
            assertThat(yard.get("fox", ClipPlayback.class).clip())
                    .isEqualTo(Cue.of("Walk").key());
        }
    }

    @ParameterizedTest
    @CsvSource({"0.3, true", "-0.3, true", "0.3, false"})
    void anNpcFromAFileSetsItsFeetOnASlopingCollider(float roll, boolean feet) {
        try (Yard yard = new Yard(folder, "", """
                ramp: {entity: Prop, position: {x: 9, y: 2, z: 0}, config: {scale: {x: 6, z: 6}, rotation: {z: %s}}}
                guard: {entity: Npc, position: {x: 9, y: 2.6, z: 0}, config: {url: knight.glb, motion: {feet: %s}}}
                """.formatted(roll, feet))) {
            long guard = yard.find("guard");
            Bones bones = yard.world().service(Bones.class);
            for (int i = 0; i < 40; i++) {
                yard.game.frames(1);
                bones.drawnPose(guard, 1);
            }
            Pose pose = bones.drawnPose(guard, 1);
            Vector3f apart = at(pose, "foot.r").sub(at(pose, "foot.l"));
            assertThat(apart.x).as("it faces -Z").isGreaterThan(0.2f);
            assertThat(apart.y).isCloseTo(feet ? apart.x * (float) Math.tan(roll) : 0, within(0.02f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMovesSoundIsHeardAsItStarts(boolean attacks) {
        long[] loudness = new long[1];
        try (Playground play = new Playground(
                folder,
                "audioPlan: {sfx: {swish: coin.wav}}\nmoves: {slash: {sound: swish}}",
                engine -> Gameplay.withSound(engine).audioOutput(summingInto(loudness)))) {
            play.devices().mouseButton(MouseButton.LEFT, attacks);
            play.frames(20);
        }
        assertThat(loudness[0] > 100_000).isEqualTo(attacks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hum: {url: coin.wav, loop: true}                                | false | true
            hum: {url: coin.wav}                                            | false | true
            bell: {url: coin.wav, when: event}                              | false | false
            bell: {url: coin.wav, when: event}                              | true  | true
            bell: {url: coin.wav, volume: 0}                                | true  | false
            other: {url: coin.wav, volume: 0}                               | true  | true
            """)
    void aPropsSoundStartsByItselfAndAnActionPrefersItsOwnSound(String sounds, boolean rung, boolean heard) {
        long[] loudness = new long[1];
        try (Playground play = new Playground(
                folder,
                "audioPlan: {sfx: {bell: coin.wav}}",
                engine -> Gameplay.withSound(engine).audioOutput(summingInto(loudness)),
                "tower: {entity: AudibleProp, position: {x: 2, y: 1, z: 0}, config: {sounds: {" + sounds + "}}}")) {
            if (rung) {
                play.run(GameAction.of(Verb.PLAY_SOUND, "bell").withObject("tower"));
            }
            play.frames(20);
        }
        assertThat(loudness[0] > 20_000).isEqualTo(heard);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 1, '', true",
        "2, 0, '', false",
        "2, 0, ', channel: sfx', true",
        "40, 1, '', false",
        "40, 1, ', heardWithin: 200', true"
    })
    void aPropsSoundIsAmbientAndHeardNearby(int x, int ambient, String more, boolean heard) {
        long[] loudness = new long[1];
        try (Playground play = new Playground(
                folder,
                "audioPlan: {buses: {ambient: %d}}".formatted(ambient),
                engine -> Gameplay.withSound(engine).audioOutput(summingInto(loudness)),
                "well: {entity: AudibleProp, position: {x: %d, y: 1, z: 0}, config: {sounds: {a: {url: coin.wav%s}}}}"
                        .formatted(x, more))) {
            play.frames(20);
        }
        assertThat(loudness[0] > 20_000).isEqualTo(heard);
    }

    @Test
    void aPropsSoundCannotLackAPlace() {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                objects:
                  near: {entity: AudibleProp, config: {sounds: {a: {url: coin.wav, spatial: true}}}}
                  all: {entity: AudibleProp, config: {sounds: {a: {url: coin.wav, spatial: false}}}}
                """);

        assertThat(TestGame.read(folder, "levels: [yard.yaml]").check())
                .singleElement()
                .asString()
                .contains("yard.yaml:4", "always come from it");
    }

    private static AudioOutput summingInto(long[] loudness) {
        return new AudioOutput.Capture(samples -> {
            while (samples.hasRemaining()) {
                loudness[0] += Math.abs(samples.get());
            }
        });
    }

    private static Vector3f at(Pose pose, String bone) {
        return pose.matrix(pose.skeleton().indexOf(bone), new Matrix4f()).getTranslation(new Vector3f());
    }
}
