package dev.colonnade.gameplay.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.combat.internal.Combat;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.Physics;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Outlines;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CombatTest {
    private static final String MOVES = """
            combat: {playerMoves: [slash, shoot]}
            moves:
              slash: {label: Slash, damage: 30, windUp: 0.25, cooldown: 0.5, stamina: 60}
              shoot: {mode: ranged, damage: 10, range: 100, cooldown: 0, projectile: {speed: 3000, impact: dust}}
              shove: {damage: 1, knockBack: 6}
              lob: {damage: 5, projectile: {speed: 10, gravity: 9.8}}
              drift: {range: 9000, projectile: {speed: 0.1, trail: sparks}}
            """;

    @TempDir
    Path folder;

    private static String npc(String id, float x, float z, String keys) {
        return "%s: {entity: Npc, position: {x: %s, y: 0, z: %s}, config: {%s}}\n".formatted(id, x, z, keys);
    }

    private static void request(Yard yard, String id, String move, long target) {
        yard.world().emitter(AttackRequestEmitter.class).emit(yard.find(id), move, target);
    }

    private static List<Float> healths(Yard yard, String... ids) {
        return Stream.of(ids).map(yard::health).toList();
    }

    private static String target(Yard yard) {
        long target = yard.get("hero", Fight.class).target();
        return target == Entities.NONE ? "" : yard.world().id(target);
    }

    @Test
    void aBlowFallsAfterItsWindUpOnFoesWithinItsRangeAndArc() {
        try (Yard yard = new Yard(
                folder,
                MOVES,
                npc("ahead", 0, -2.3f, "") + npc("far", 1.5f, -2.6f, "") + npc("behind", 0, 1, "")
                        + npc("friend", -1, -1, "team: 1")
                        + "pot: {entity: Prop, position: {x: 1.2, y: 0.5, z: -1.3}, config: {hitModes: [melee], vitals: {health: {max: 5}}}}")) {
            List<Json> attacks = yard.game.record("player:attack");
            yard.tap(Yard.ATTACK);
            yard.game.frames(13);
            assertThat(yard.health("ahead")).isEqualTo(100);
            yard.game.frames(1);
            assertThat(healths(yard, "ahead", "far", "behind", "friend", "floor"))
                    .containsExactly(70f, 100f, 100f, 100f, 100f);
            yard.game.press(Yard.ATTACK, 30);
            assertThat(attacks).as("it lacks the stamina for another").hasSize(1);
            assertThat(yard.find("pot")).isEqualTo(Entities.NONE);
        }
    }

    @Test
    void aHoldCancelsAWindUpAndACooldownRefusesTheNextAttack() {
        try (Yard yard = new Yard(folder, MOVES, npc("foe", 0, -1.5f, ""))) {
            long hero = yard.find("hero");
            AttackBehaviorOps attacking = yard.world().access(AttackBehaviorOps.class);
            yard.tap(Yard.ATTACK);
            yard.world().set(hero, new Hold(Hold.DIALOGUE));
            yard.game.frames(1);
            yard.world().set(hero, new Hold(0));
            yard.game.frames(26);
            assertThat(attacking.attack(hero, "shove")).isFalse();
            yard.game.frames(1);
            assertThat(attacking.attack(hero, "shove")).isTrue();
            assertThat(yard.health("foe")).isEqualTo(100);
            yard.assertRepeats(40);
            assertThat(yard.health("foe")).isEqualTo(99);
            assertThat(yard.get("foe", Position.class).z()).isLessThan(-3);
        }
    }

    @Test
    void theFastestShotPassesFriendsAndStopsAtTheFirstFoeOrAThinWall() {
        try (Yard yard = new Yard(
                folder,
                MOVES,
                npc("friend", 0, -5, "team: 1") + npc("first", 0, -70, "") + npc("second", 0, -72, "")
                        + "pane: {entity: Prop, position: {x: 0, y: 1, z: -60}, config: {scale: {x: 3, y: 3, z: 0.01}}}")) {
            yard.tap(Yard.NEXT_MOVE);
            yard.tap(Yard.ATTACK);
            yard.run(Verb.HIDE_MODEL, "pane");
            assertThat(yard.health("first")).isEqualTo(100);
            yard.tap(Yard.ATTACK);
            assertThat(healths(yard, "friend", "first", "second")).containsExactly(100f, 90f, 100f);
            assertThat(yard.world().query(Filter.with(Missile.class)).size()).isZero();
            yard.tap(Yard.NEXT_MOVE);
            assertThat(yard.get("hero", Fight.class).moveLabel()).isEqualTo("Slash");
            yard.run(Verb.CHOOSE_MOVE, "lob");
            assertThat(yard.get("hero", Fight.class).move()).isEqualTo("lob");
        }
    }

    @Test
    void anEnemysLobComesDownOnItsTargetAlsoAcrossALoadAndRollbacks() {
        try (Yard yard = new Yard(folder, MOVES, npc("archer", 12, 0, "moves: [lob]"))) {
            request(yard, "archer", "", yard.find("hero"));
            yard.game.frames(36);
            long missile = yard.world().query(Filter.with(Missile.class)).get(0);
            assertThat(yard.world().get(missile, Position.class).y()).isGreaterThan(2.5f);
            assertThat(yard.world().service(EntityMeshes.class).meshOf(missile).flatMap(Mesh::bounds))
                    .isPresent();
            assertThat(yard.get("archer", Rotation.class).y())
                    .isCloseTo(Rotation.aroundY(1.5708f).y(), within(0.001f));
            yard.assertRepeats(50);
            assertThat(yard.health("hero")).isEqualTo(95);
        }
    }

    @Test
    void withNoTargetAShotFollowsAFirstPersonViewUpwardsAndAThirdPersonOneOnlyRound() {
        try (Yard yard = new Yard(
                folder,
                MOVES,
                npc("foe", -10, 0, "")
                        + "lamp: {entity: Prop, position: {x: -10, y: 11.6, z: 0}, config: {solid: false, hitModes: [ranged]}}")) {
            List<List<Float>> after = new ArrayList<>();
            for (CameraMode mode : List.of(CameraMode.THIRD_PERSON, CameraMode.FIRST_PERSON)) {
                yard.world().set(yard.find("hero"), new Aim(1.5708f, 0.7854f, mode));
                request(yard, "hero", "shoot", Entities.NONE);
                yard.game.frames(3);
                after.add(healths(yard, "foe", "lamp"));
            }
            assertThat(after).containsExactly(List.of(90f, 100f), List.of(90f, 90f));
        }
    }

    @Test
    void targetsCycleNearestFirstAndAreDroppedWhenTheyDieOrLeave() {
        try (Yard yard = new Yard(
                folder,
                MOVES,
                npc("b", 6, 0, "")
                        + npc("a", 0, 4, "vitals: {health: {max: 10}}")
                        + npc("friend", 1, -1, "team: 1")
                        + npc("away", 0, -21, "")
                        + npc("asleep", -2, 0, "startsOff: true"))) {
            List<String> order = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                yard.tap(Yard.CYCLE);
                order.add(target(yard));
            }
            assertThat(order).containsExactly("a", "b", "a");
            Outlines outlines = yard.game.engine.scene().outlines();
            assertThat(outlines.isHighlighted(Combat.TARGET_LAYER, yard.find("a")))
                    .isTrue();
            request(yard, "hero", "shoot", Entities.NONE);
            yard.game.frames(3);
            assertThat(yard.health("a")).isZero();
            assertThat(target(yard)).isEmpty();
            assertThat(outlines.isHighlighted(Combat.TARGET_LAYER, yard.find("a")))
                    .isFalse();
            assertThat(yard.world().service(Physics.class).colliderOf(yard.find("a")))
                    .isEmpty();
            yard.tap(Yard.CYCLE);
            assertThat(target(yard)).isEqualTo("b");
            yard.put("b", 25, 0, 0);
            assertThat(target(yard)).isEmpty();
        }
    }

    @Test
    void aSteadyStepMakesNoMoreGarbageThanAnEmptyYards() {
        long empty;
        try (Yard yard = new Yard(folder, MOVES, npc("foe", 9, 9, ""))) {
            empty = yard.bytesPerStep();
        }
        try (Yard yard =
                new Yard(folder, MOVES, npc("foe", 9, 9, "vitals: {health: {current: 1, regen: 0.1}}") + """
                lever: {entity: Prop, position: {x: 1, y: 0.5, z: -1.5}, config: {interactable: {label: Pull}, npcBlocker: true}}
                mist: {entity: Zone, config: {zoneTrigger: {radius: 20, who: anyone}}}
                """)) {
            request(yard, "hero", "drift", Entities.NONE);
            yard.game.frames(2);
            yard.tap(Yard.CYCLE);
            assertThat(yard.bytesPerStep()).isLessThanOrEqualTo(empty + 16);
            assertThat(yard.get("hero", Focus.class).label()).isEqualTo("Pull");
            assertThat(yard.world().query(Filter.with(Missile.class)).size()).isEqualTo(1);
        }
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> TestGame.read(folder, """
                moves:
                  a: {damage: -1}
                  b: {mode: melee, projectile: {}}
                  c: {projectile: {mesh: gone.glb#tip}}
                  d: {projectile: {mesh: spere, speed: 0}}
                  e: {mode: ranged, arc: 1}
                  f: {windup: 1}
                """))
                .hasMessageContainingAll(
                        "game.yaml:2:",
                        "game.yaml:3:",
                        "game.yaml:4:",
                        "game.yaml:5:",
                        "game.yaml:6:",
                        "game.yaml:7:",
                        "'sphere'");
        assertThat(TestGame.read(folder, "moves: {slash: {sound: swish}}\ncombat: {playerMoves: [slahs]}")
                        .check())
                .extracting(finding -> finding.where().line() + " " + finding.kind())
                .containsExactly("1 unknownName", "2 unknownName");
        assertThatThrownBy(() -> new Yard(folder, MOVES, npc("foe", 0, 0, "moves: [lobb]")).close())
                .hasMessageContainingAll("yard.yaml:6:", "unknown move 'lobb'");
    }
}
