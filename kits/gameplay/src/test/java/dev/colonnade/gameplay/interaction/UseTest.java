package dev.colonnade.gameplay.interaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.camera.FreeCamera;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.input.MouseButton;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.physics.Physics;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Visibility;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Viewport;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseTest {
    private static final String SCRIPTS = """
            scripts:
              pull: {do: signal, name: pulled}
              vanish: [{do: hideModel}, {do: turnOff}]
            """;

    @TempDir
    Path folder;

    private static String lever(String id, float x, float z, String keys) {
        return "%s: {entity: Prop, position: {x: %s, y: 0.5, z: %s}, config: {interactable: {label: %s, script: pull, %s}}}\n"
                .formatted(id, x, z, id, keys);
    }

    private static String prompt(Yard yard) {
        return yard.get("hero", Focus.class).label();
    }

    @Test
    void theNearestThingInFrontAndInRangeIsOfferedUnlessAWallIsBetween() {
        try (Yard yard = new Yard(
                folder,
                SCRIPTS,
                lever("behind", 0, 1, "") + lever("near", -1, -1.5f, "") + lever("far", 0.5f, -2.4f, "")
                        + "wall: {entity: Prop, position: {x: 0, y: 1, z: -0.7}, config: {scale: {x: 9, y: 3, z: 0.1}, startsHidden: true}}")) {
            assertThat(prompt(yard)).isEqualTo("near");
            yard.run(Verb.TURN_OFF, "near");
            assertThat(prompt(yard)).isEqualTo("far");
            yard.run(Verb.SHOW_MODEL, "wall");
            assertThat(prompt(yard)).isEmpty();
            yard.run(Verb.REMOVE, "wall");
            assertThat(prompt(yard)).isEqualTo("far");
            yard.put("far", 0.5f, 0.5f, -2.6f);
            assertThat(prompt(yard)).isEmpty();
        }
    }

    @Test
    void useRunsTheScriptOnceOrAfterEachCooldownAndNeverWhileHeld() {
        try (Yard yard = new Yard(
                folder, SCRIPTS, lever("once", 0, -1.5f, "once: true") + lever("slow", 1.2f, -1.8f, "cooldown: 0.5"))) {
            List<Json> uses = yard.game.record("entity:interact");
            yard.world().set(yard.find("hero"), new Hold(Hold.GAME));
            yard.tap(Yard.USE);
            yard.world().set(yard.find("hero"), new Hold(0));
            for (int i = 0; i < 4; i++) {
                yard.tap(Yard.USE);
            }
            assertThat(uses)
                    .extracting(use -> use.asMap().get("entity").toString())
                    .containsExactly("once", "slow");
            yard.assertRepeats(30);
            yard.tap(Yard.USE);
            assertThat(yard.signals).containsExactly("pulled", "pulled", "pulled");
        }
    }

    @Test
    void aClickCountsOnlyWithinRange() {
        try (Yard yard = new Yard(
                folder,
                SCRIPTS,
                "bell: {entity: Prop, position: {x: 0, y: 1, z: -5}, config: {clickAction: pull, range: 3}}")) {
            FreeCamera camera = new FreeCamera();
            camera.setPosition(0, 1, 4);
            yard.game.engine.scene().setCamera(camera);
            Viewport view = yard.game.engine.viewport();
            yard.game.engine.input().devices().mousePosition(view.width() / 2f, view.height() / 2f);
            for (float z : new float[] {0, -2}) {
                assertThat(yard.signals).isEmpty();
                yard.put("hero", 0, 0, z);
                yard.game.engine.input().devices().mouseButton(MouseButton.LEFT, true);
                yard.game.frames(1);
                yard.game.engine.input().devices().mouseButton(MouseButton.LEFT, false);
                yard.game.frames(3);
            }
            assertThat(yard.signals).containsExactly("pulled");
        }
    }

    @Test
    void anObjectIsInertUntilItIsBothShownAndTurnedOn() {
        try (Yard yard = new Yard(folder, SCRIPTS, """
                crate: {entity: Prop, position: {x: 0, y: 0.5, z: -1.5}, config: {motion: dynamic, hitModes: [melee], interactable: {script: vanish}}}
                """)) {
            long crate = yard.find("crate");
            yard.tap(Yard.USE);
            yard.world().emitter(DamageEmitter.class).emit(crate, 5, HitMode.MELEE, Entities.NONE);
            yard.assertRepeats(20);
            crate = yard.find("crate");
            Physics physics = yard.world().service(Physics.class);
            assertThat(yard.get("crate", Visibility.class).visible()).isFalse();
            yard.run(Verb.SHOW_MODEL, "crate");
            assertThat(yard.get("crate", Visibility.class).visible()).isTrue();
            assertThat(physics.colliderOf(crate)).isEmpty();
            yard.run(Verb.TURN_ON, "crate");
            assertThat(physics.colliderOf(crate)).isPresent();
            assertThat(yard.get("crate", Position.class).y()).isCloseTo(0.5f, within(0.03f));
            assertThat(yard.health("crate")).isEqualTo(100);
        }
    }

    @Test
    void turningOnStartsAnEmitterAndASpawnGroup() {
        TestGame.write(folder, "l.yaml", """
                name: L
                emitters: {fire: {preset: fire, autoStart: false}}
                spawnGroups: {wave: {entity: Npc, count: 2, autoStart: false}}
                """);
        try (TestGame game = TestGame.open(
                folder, "levels: [l.yaml]\nscripts: {go: [{do: turnOn, name: fire}, {do: turnOn, name: wave}]}")) {
            Simulation world = game.enter("L");
            game.gameplay.scripts().run("go");
            game.frames(3);
            assertThat(world.get(world.find("fire"), ParticleEmitter.class).on())
                    .isTrue();
            assertThat(world.query(Filter.with(Npc.class)).size()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            interactable: {script: pul}   | unknown script 'pul'. Did you mean 'pull'?
            clickAction: pul              | unknown script 'pul'
            onDeath: pul                  | unknown script 'pul'
            zoneTrigger: {onLeave: pul}   | unknown script 'pul'
            zoneTrigger: {trigger: pit}   | unknown trigger 'pit'
            zoneTrigger: {size: {x: 1}}   | zoneTrigger.size.y must be finite and above zero
            range: -1                     | range must be finite and not negative
            hitModes: [mele]              | cannot be 'mele'
            url: bx                       | 'bx'
            url: gone.glb                 | does not exist
            """)
    void aMistakeInALevelNamesItsLine(String keys, String message) {
        assertThatThrownBy(() -> new Yard(folder, SCRIPTS, "thing: {entity: Prop, config: {" + keys + "}}").close())
                .hasMessageContaining("yard.yaml:6:")
                .hasMessageContaining(message);
    }
}
