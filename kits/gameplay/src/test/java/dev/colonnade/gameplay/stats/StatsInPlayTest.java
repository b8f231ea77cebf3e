package dev.colonnade.gameplay.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.player.internal.config.MovementConfig;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsEditor;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsInPlayTest {
    private static final String GAME = """
            stats:
              strength: {baseline: 10, min: 0, max: 30}
              skills.stealth: 0
            traits:
              nocturnal: {rules: [{source: env.night, target: skills.stealth, value: 5}]}
              tough: {rules: [{target: vitals.health.max, type: percent, value: 50}]}
            characteristics:
              race:
                preset: human
                choices:
                  human: {baselines: {skills.stealth: 1}}
                  elf:
                    baselines: {strength: 8, vitals.health.max: 80}
                    traits: [nocturnal]
                    rules: [{target: strength, value: 1}]
            statRules:
              - {source: stat.strength >= 15, target: skills.stealth, value: -3}
              - {source: env.sign != virgo, target: vitals.stamina.max, value: 10, scale: harmony}
            widgets:
              - {type: label, id: sheet, text: "{stat.strength} {stat.vitals.health.current} {env.weather} {trait.tough}"}
            """;
    private static final String OBJECTS = """
            wolf:
              entity: Npc
              position: {x: 9, y: 0, z: 0}
              config:
                afterDeath: respawn
                deathDelay: 0
                vitals: {health: {max: 30}}
                stats: {group: wolves, baselines: {strength: 18}, traits: [tough]}
            crate: {entity: Npc, position: {x: -9, y: 0, z: 0}, config: {stats: {choices: [race.elf], baselines: {strength: 3}}}}
            """;

    @TempDir
    Path folder;

    private Yard yard;

    @BeforeEach
    void open() {
        yard = new Yard(folder, GAME, OBJECTS);
    }

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void aLevelGivesBaselinesTraitsChoicesAndAGroupAndOnlyPlayersGetPresets() {
        assertThat(stat("wolf", "strength")).isEqualTo(18);
        assertThat(yard.get("wolf", Vitals.class).health()).isEqualTo(new Vitals.Gauge(45, 45, 0));
        assertThat(stat("crate", "strength")).isEqualTo(4);
        assertThat(yard.health("crate")).isEqualTo(80);
        assertThat(yard.get("hero", Stats.class).choices()).containsExactly("race.human");
        assertThat(yard.get("wolf", Stats.class).choices()).isEmpty();
        assertThat(Stats.inGroup(yard.world(), "wolves")).containsExactly(yard.find("wolf"));
        assertThat(Stats.inGroup(yard.world(), "player")).containsExactly(yard.find("hero"));
    }

    @Test
    void verbsChangeStatsAndConditionsAndTheHudReadThem() {
        run(
                GameAction.of(Verb.SET_STAT, "strength").withValue(12),
                GameAction.of(Verb.ADD_STAT, "strength").withValue(-1));
        run(
                GameAction.of(Verb.ADD_STAT, "strength").withValue(99).withObject("wolf"),
                GameAction.of(Verb.ADD_TRAIT, "tough"));
        run(GameAction.of(Verb.ADD_STAT, "vitals.health.current").withValue(500));

        assertThat(holds("stat.strength == 11") && holds("stat.strength@wolf == 30") && holds("trait.tough"))
                .isTrue();
        assertThat(holds("trait.nocturnal@crate") && holds("env.weather == clear"))
                .isTrue();
        assertThat(holds("trait.nocturnal") || holds("stat.strength@floor") || holds("trait.tough@nobody"))
                .isFalse();
        assertThat(yard.game.gameplay.hud().widget("sheet", Label.class).text()).isEqualTo("11 150 clear true");

        run(GameAction.of(Verb.REMOVE_TRAIT, "tough"));
        assertThat(yard.get("hero", Vitals.class).health()).isEqualTo(new Vitals.Gauge(100, 100, 0));
    }

    @Test
    void anotherChoiceTakesThePlaceOfTheLastWithItsBaselinesTraitsAndRules() {
        yard.run(Verb.CHOOSE, "race.elf");
        assertThat(List.of(stat("hero", "strength"), stat("hero", "skills.stealth"), yard.health("hero")))
                .containsExactly(9f, 0f, 80f);
        yard.run(Verb.REMOVE_TRAIT, "nocturnal");
        assertThat(holds("trait.nocturnal")).isTrue();

        yard.run(Verb.CHOOSE, "race.human");
        assertThat(List.of(stat("hero", "strength"), stat("hero", "skills.stealth")))
                .containsExactly(10f, 1f);
        assertThat(holds("trait.nocturnal")).isFalse();
    }

    @Test
    void otherConditionsAndHarmonyCountForPlayersOnly() {
        run(GameAction.of(Verb.SET_STAT, "strength").withValue(15));
        assertThat(List.of(stat("hero", "skills.stealth"), stat("wolf", "skills.stealth")))
                .containsExactly(-2f, 0f);
        assertThat(List.of(stat("hero", "vitals.stamina.max"), stat("wolf", "vitals.stamina.max")))
                .containsExactly(110f, 100f);

        yard.world().setResource(new PlayerProfile("", 190));
        run(GameAction.of(Verb.SET_STAT, "strength").withValue(14));
        assertThat(List.of(stat("hero", "skills.stealth"), stat("hero", "vitals.stamina.max")))
                .containsExactly(1f, 90f);
    }

    @Test
    void damageIsScaledByBothSidesUnlessItIsDirect() {
        keeper().setBonuses(yard.find("hero"), Map.of("combat.damageDealt", 2f));
        keeper().setStat(yard.find("crate"), "combat.damageTaken", 0.5f);
        List<Json> hits = yard.game.record("entity:hit");
        for (HitMode mode : List.of(HitMode.MELEE, HitMode.RANGED, HitMode.HAZARD, HitMode.DIRECT)) {
            yard.world().emitter(DamageEmitter.class).emit(yard.find("crate"), 10, mode, yard.find("hero"));
        }
        yard.game.frames(2);

        assertThat(hits).extracting(hit -> hit.get("amount").asDouble()).containsExactly(15.0, 15.0, 5.0, 10.0);
    }

    @Test
    void speedScalesThePlayersWalk() {
        keeper().setStat(yard.find("hero"), "movement.speed", 2);
        yard.game.engine.input().devices().key(Key.W, true);
        yard.game.frames(30);
        float from = yard.get("hero", Position.class).z();
        yard.game.frames(30);

        assertThat(from - yard.get("hero", Position.class).z())
                .isCloseTo(MovementConfig.DEFAULTS.walkSpeed(), within(0.05f));
    }

    @Test
    void noHealthKillsAndARespawnFillsTheMaximumThatRulesGive() {
        List<Json> deaths = yard.game.record("entity:death");
        keeper().setStat(yard.find("wolf"), "vitals.health.current", -5);
        yard.game.frames(5);

        assertThat(deaths).hasSize(1);
        assertThat(List.of(yard.health("wolf"), stat("wolf", "strength"))).containsExactly(45f, 18f);
    }

    @Test
    void aMaximumThatCodeWritesMovesTheBaseline() {
        long hero = yard.find("hero");
        yard.world().access(VitalsEditor.class).healthMax(hero, 150);
        yard.game.frames(2);
        assertThat(keeper().baseline(hero, "vitals.health.max")).isEqualTo(150);

        yard.world().access(VitalsEditor.class).healthMax(hero, 160);
        keeper().setBonuses(hero, Map.of("vitals.health.max", 20f));
        yard.game.frames(2);
        assertThat(yard.get("hero", Vitals.class).health().max()).isEqualTo(180);
    }

    @Test
    void statsRepeatAfterALoadAndARollback() {
        yard.world().setResource(Surroundings.DEFAULTS.withTimeOfDay(0));
        yard.game
                .gameplay
                .scripts()
                .run(Script.of(
                        GameAction.of(Verb.WAIT).withValue(0.1),
                        GameAction.of(Verb.CHOOSE, "race.elf"),
                        GameAction.of(Verb.ADD_STAT, "strength").withValue(9)));
        yard.game.frames(1);
        yard.assertRepeats(15);

        assertThat(stat("hero", "skills.stealth")).isEqualTo(2);
    }

    @Test
    void changingStatsAndSurroundingsMakesNoGarbage() {
        long before = yard.bytesPerStep();
        long hero = yard.find("hero");
        StatBehaviorOps keeper = keeper();
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 3; run++) {
            long bytes = 0;
            for (int i = 0; i < 50; i++) {
                // Setting a whole resource from outside a step makes garbage of its own.
                yard.world().setResource(Surroundings.DEFAULTS.withTimeOfDay(i % 2 * 0.5f));
                long start = threads.getCurrentThreadAllocatedBytes();
                keeper.addStat(hero, "strength", i % 2 == 0 ? 9 : -9);
                yard.game.engine.step();
                bytes += threads.getCurrentThreadAllocatedBytes() - start;
            }
            least = Math.min(least, bytes / 50);
        }

        assertThat(least).isLessThan(before + 64);
    }

    private StatBehaviorOps keeper() {
        return yard.world().access(StatBehaviorOps.class);
    }

    private float stat(String id, String path) {
        return keeper().stat(yard.find(id), path);
    }

    private boolean holds(String condition) {
        return yard.world().service(Facts.class).holds(condition, yard.find("hero"), Entities.NONE);
    }

    private void run(GameAction... actions) {
        yard.game.gameplay.scripts().run(Script.of(actions));
        yard.game.frames(3);
    }
}
