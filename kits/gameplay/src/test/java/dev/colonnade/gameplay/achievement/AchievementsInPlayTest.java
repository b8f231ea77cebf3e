package dev.colonnade.gameplay.achievement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With the events that play itself brings about. */
class AchievementsInPlayTest {
    private static final String GAME = """
            levels: [yard.yaml]
            resources: {gold: {}}
            achievements:
                begun: {title: Begun, on: scene.started}
                hunter: {title: Hunter, on: death, group: wolves, count: 3}
                rich: {title: Rich, on: resource.added, resource: gold, count: 100, addAmounts: true}
                winner: {title: Winner, on: signal, signal: won, unlocks: [lake]}
                done: {title: Done, on: slot.entered, slot: lake}
            flow: {fade: 0}
            flowSlots:
                - {id: yard, level: Yard}
                - {id: lake, screenType: end}
            """;

    @TempDir
    private Path folder;

    @AutoClose
    private TestGame game;

    @BeforeEach
    void writeLevel() {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                physics: true
                objects:
                  floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 99, z: 99}}}
                  hero: {entity: PlayerCharacter}
                  wolf: {entity: Npc, position: {x: 9, y: 0, z: 0}, config: {stats: {group: wolves}}}
                  purse: {entity: Pickup, config: {contents: {gold: 30}}}
                """);
        open(GAME);
    }

    @Test
    void aLevelsFirstStepAPickupAndAKillCountOnceUnderRollbackAndAgainAfterALoad() {
        assertThat(profile().unlocked()).containsOnlyKeys("begun");
        game.engine.saves().save("before").join();
        for (double kills = 1; kills <= 2; kills++) {
            game.engine.saves().load("before").join();
            Simulation world = game.simulation();
            History history = world.keepHistory(3);
            world.emitter(DamageEmitter.class).emit(world.find("wolf"), 999, HitMode.DIRECT, world.find("hero"));
            for (int i = 0; i < 5; i++) {
                game.frames(1);
                history.rollBack(history.steps());
            }
            assertThat(profile().progress()).isEqualTo(Map.of("hunter", kills, "rich", 30.0));
        }
    }

    @Test
    void goToRefusesALockedSlotButNotOneThatTheSameScriptUnlocks() {
        run(GameAction.of(Verb.GO_TO, "lake"));
        assertThat(game.gameplay.flow().current()).contains("yard");
        assertThat(game.gameplay.hud().ui().notices()).extracting(Notice::text).contains("That is still locked");

        run(GameAction.of(Verb.SIGNAL, "won"), GameAction.of(Verb.GO_TO, "lake"));
        assertThat(game.gameplay.flow().current()).contains("lake");
        assertThat(profile().unlocked()).containsKeys("winner", "done");
    }

    @Test
    void anUpdateThatLowersACountGivesWhatHasBeenEarned() {
        game.close();
        open(GAME.replace("count: 100", "count: 20").replace("resource: gold", "resource: gold, if: env.night"));
        assertThat(profile().unlocked()).containsKey("rich");
    }

    private void open(String yaml) {
        game = TestGame.open(folder, yaml);
        settle();
    }

    private void run(GameAction... actions) {
        game.gameplay.scripts().run(Script.of(actions));
        game.frames(3);
        settle();
    }

    private void settle() {
        while (game.gameplay.flow().isChanging()) {
            game.frames(1);
        }
        game.frames(4);
    }

    private UserProfile profile() {
        return game.gameplay.achievements().profile();
    }
}
