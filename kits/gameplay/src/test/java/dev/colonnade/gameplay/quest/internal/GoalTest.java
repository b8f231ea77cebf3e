package dev.colonnade.gameplay.quest.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.quest.GoalProgress;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.Tale;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spawn.GroupMember;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoalTest {
    private static final String OBJECTS = Tale.FRIEND + """
            elder: {entity: Npc, position: {x: 0, y: 0, z: -1.5}, config: {talk: {tree: chat}}}
            oldPen: {entity: Zone, position: {x: 20, y: 0, z: 0}, config: {zoneTrigger: {radius: 4, who: anyone}}}
            wolf: {entity: Npc, position: {x: -10, y: 0, z: 0}, config: {url: cylinder}}
            cub: {entity: Npc, position: {x: -12, y: 0, z: 0}, config: {url: cylinder}}
            pup: {entity: Npc, position: {x: -14, y: 0, z: 0}, config: {url: cylinder}}
            runt: {entity: Npc, position: {x: -16, y: 0, z: 0}, config: {url: cylinder}}
            """;

    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private void open(String rest) {
        tale = new Tale(folder, """
                items: {wool: {name: Soft wool, stackSize: 9}}
                dialogueTrees: {chat: {nodes: {hi: {text: Hi, actions: {do: startQuest, name: q}, end: true}}}}
                """ + rest, OBJECTS);
    }

    /** The first stage also has a goal that is never done. */
    private void start(String scope, String goals) {
        open("story: {quests: {q: {scope: %s, stages: [{goals: [%s, {kind: value, if: off.floor}]}]}}}"
                .formatted(scope, goals));
        tale.act("hero", Verb.START_QUEST, "q", "");
        tale.act("friend", Verb.START_QUEST, "q", "");
    }

    private Quests quests() {
        return tale.yard.game.gameplay.quests();
    }

    private List<Integer> counts(String player) {
        List<GoalProgress> goals = quests().goals("q", tale.yard.find(player));
        return goals.subList(0, goals.size() - 1).stream()
                .map(GoalProgress::have)
                .toList();
    }

    private void talk() {
        tale.yard.tap(Yard.USE);
        tale.yard.game.frames(3);
        tale.act(Verb.STOP_DIALOGUE, "");
    }

    @Test
    void oneTalkServesOneStageAndNotTheQuestThatItGives() {
        open(
                "story: {quests: {q: {stages: [{goals: [{kind: talk, model: elder}]}, {goals: [{kind: talk, model: elder}]}]}}}");
        for (String expected : List.of("quest.q == 1", "quest.q == 2", "status.q == finished")) {
            talk();
            assertThat(tale.holds(expected)).as(expected).isTrue();
        }
    }

    @Test
    void aDefeatCountsForTheKillerOrForAllUnlessNoOtherIsLeft() {
        start("player", "{kind: defeat, model: wolf}, {kind: defeat, model: wolf, sameKind: true, count: 5}");
        List<Json> told = tale.yard.game.record("story:goals");
        tale.kill(tale.yard.find("wolf"), "hero");
        tale.act(Verb.REMOVE, "wolf");
        tale.kill(tale.yard.find("elder"), "hero");
        tale.kill(tale.yard.find("cub"), "friend");
        tale.kill(tale.yard.find("pup"), "floor");

        assertThat(List.of(counts("hero"), counts("friend"))).containsExactly(List.of(1, 2), List.of(1, 2));
        assertThat(told).hasSize(6);
    }

    @Test
    void targetsThatFellBeforeTheStageMakeUpWhatCanNoLongerBeDone() {
        TestGame.write(folder, "farm.yaml", """
                name: Farm
                physics: true
                objects:
                  hero: {entity: PlayerCharacter}
                  wolf: {entity: Npc, config: {deathDelay: 0}}
                  bear: {entity: Npc, config: {afterDeath: stay}}
                  ghost: {entity: Npc, config: {afterDeath: respawn, deathDelay: 60}}
                spawnGroups:
                  pack: {entity: Npc, count: 3, area: {circle: 5}, config: {deathDelay: 0}}
                """);
        try (TestGame game = TestGame.open(folder, """
                levels: [farm.yaml]
                story:
                  quests:
                    q:
                      stages:
                        - goals:
                            - {kind: defeat, model: wolf}
                            - {kind: defeat, model: bear}
                            - {kind: defeat, model: ghost}
                            - {kind: defeat, group: pack, count: 2}
                """)) {
            Simulation farm = game.enter("Farm");
            game.frames(3);
            Query pack = farm.query(Filter.with(GroupMember.class));
            LongStream.of(farm.find("wolf"), farm.find("bear"), farm.find("ghost"), pack.get(0), pack.get(1))
                    .forEach(victim ->
                            farm.emitter(DamageEmitter.class).emit(victim, 1000, HitMode.DIRECT, farm.find("hero")));
            game.frames(6);

            game.gameplay.story().run(GameAction.of(Verb.START_QUEST, "q"));
            game.frames(3);

            assertThat(game.gameplay.quests().goals("q", Entities.NONE))
                    .map(GoalProgress::have)
                    .containsExactly(1, 1, 0, 1);
        }
    }

    @Test
    void theFallenCountForAKindOnceItsLastIsGoneAndForAConditionOnceItPasses() {
        TestGame.write(folder, "farm.yaml", """
                name: Farm
                physics: true
                objects:
                  hero: {entity: PlayerCharacter}
                  wolf: {entity: Npc, config: {deathDelay: 0}}
                  cub: {entity: Npc, config: {afterDeath: stay}}
                  bear: {entity: Npc, config: {url: sphere, deathDelay: 0}}
                  owl: {entity: Npc, config: {url: cylinder}}
                spawnGroups:
                  pack: {entity: Npc, autoStart: false, config: {deathDelay: 0}}
                """);
        try (TestGame game = TestGame.open(folder, """
                levels: [farm.yaml]
                story:
                  variables: {armed: {}}
                  quests:
                    q:
                      stages:
                        - goals:
                            - {kind: defeat, model: wolf, sameKind: true, count: 3}
                            - {kind: defeat, model: bear, if: armed}
                            - {kind: defeat, model: owl}
                """)) {
            Simulation farm = game.enter("Farm");
            LongConsumer kill =
                    victim -> farm.emitter(DamageEmitter.class).emit(victim, 1000, HitMode.DIRECT, farm.find("hero"));
            Supplier<List<Integer>> counts = () -> {
                game.frames(35);
                return game.gameplay.quests().goals("q", Entities.NONE).stream()
                        .map(GoalProgress::have)
                        .toList();
            };
            game.frames(3);
            Stream.of("wolf", "cub", "bear").mapToLong(farm::find).forEach(kill);
            game.frames(6);
            game.gameplay.story().run(GameAction.of(Verb.START_QUEST, "q"));
            assertThat(counts.get()).as("one is yet to come").containsExactly(0, 0, 0);

            game.gameplay.story().run(GameAction.of(Verb.TURN_ON, "pack"), GameAction.of(Verb.SET, "armed"));
            assertThat(counts.get()).as("one is left").containsExactly(0, 1, 0);

            kill.accept(farm.query(Filter.with(GroupMember.class)).get(0));
            assertThat(counts.get()).containsExactly(3, 1, 0);
        }
    }

    @Test
    void anObjectiveIsTestedAtItsEventsAndOtherwiseTwiceASecond() {
        open("""
                story: {quests: {q: {stages: [{}]}}}
                objectives: {Yard: {goals: {a: {kind: value, if: not alive.wolf}, b: {kind: value, if: not alive.cub}}}}
                """);
        tale.steps(31 - (int) tale.yard.world().tick());

        tale.yard.world().despawn(tale.yard.find("wolf"));
        tale.kill(tale.yard.find("cub"), "hero");
        assertThat(quests().objectives()).map(GoalProgress::isDone).containsExactly(false, true);
        tale.steps(30);
        assertThat(quests().objectives()).allMatch(GoalProgress::isDone);
    }

    @Test
    void collectFollowsTheBagAndTheWorldAddsUpItsPlayers() {
        start("world", "{kind: collect, item: wool, count: 5}, {kind: defeat, model: wolf}");
        tale.act("hero", Verb.GIVE_ITEM, "wool", 2);
        tale.act("friend", Verb.GIVE_ITEM, "wool", 4);
        tale.kill(tale.yard.find("wolf"), "friend");
        assertThat(counts("hero")).containsExactly(5, 1);

        tale.act("friend", Verb.TAKE_ITEM, "wool", 3);
        assertThat(counts("hero")).containsExactly(3, 1);
    }

    @Test
    void reachCountsOneWhoComesOrIsThere() {
        start("player", "{kind: reach, area: oldPen}, {kind: reach, area: oldPen, if: item.wool}");
        tale.yard.put("wolf", 21, 0, 2);
        tale.yard.put("friend", 20, 0, 0);
        assertThat(List.of(counts("hero"), counts("friend"))).containsExactly(List.of(0, 0), List.of(1, 0));

        tale.act("friend", Verb.FAIL_QUEST, "q", "");
        tale.act("friend", Verb.SET_STAGE, "q", 1);
        assertThat(counts("friend")).containsExactly(1, 0);
    }

    @Test
    void aHerdIsMeasuredTwiceASecondAndMayStray() {
        start("player", "{kind: herd, model: wolf, sameKind: true, area: oldPen, count: 3}");
        tale.steps(31 - (int) tale.yard.world().tick());
        tale.yard.put("cub", 19, 0, 0);
        tale.yard.put("pup", 21, 0, 0);
        tale.yard.put("elder", 20, 0, 2);
        assertThat(counts("hero")).containsExactly(0);

        tale.yard.assertRepeats(21);
        assertThat(counts("hero")).containsExactly(2);
        tale.yard.put("cub", -12, 0, 0);
        tale.steps(30);
        assertThat(counts("hero")).containsExactly(1);
    }

    @Test
    void aGroupsMembersCount() {

        TestGame.write(folder, "farm.yaml", """
                name: Farm
                physics: true
                objects: {hero: {entity: PlayerCharacter}, stray: {entity: Npc}, pen: {entity: Zone, config: {zoneTrigger: {radius: 50, who: anyone}}}}
                spawnGroups: {flock: {entity: Npc, count: 3, area: {circle: 5}}}
                """);
        try (TestGame game = TestGame.open(folder, """
                levels: [farm.yaml]
                objectives: {Farm: {goals: {in: {kind: herd, group: flock, area: pen, count: 9}, out: {kind: defeat, group: flock, count: 9}}}}
                """)) {
            Simulation farm = game.enter("Farm");
            game.frames(3);
            long member = farm.query(Filter.with(GroupMember.class)).get(0);
            LongStream.of(member, farm.find("stray"))
                    .forEach(victim ->
                            farm.emitter(DamageEmitter.class).emit(victim, 1000, HitMode.DIRECT, farm.find("hero")));
            game.frames(30);

            assertThat(game.gameplay.quests().objectives())
                    .map(GoalProgress::have)
                    .containsExactly(2, 1);
        }
    }

    @Test
    void labelsAreMadeFromTheGoals() {
        start("player", """
                {kind: talk, model: elder}, {kind: defeat, model: wolf, label: Save the flock}, {kind: collect, item: wool},
                  {kind: reach, area: oldPen}, {kind: herd, model: cub, area: oldPen},
                  {kind: value, if: [not alive.wolf, item.wool >= 2]}, {kind: value, if: {not: {any: [hidden.oldPen, item.wool]}}}""");

        assertThat(quests().goals("q", Entities.NONE))
                .map(goal -> goal.words(TextLine::source))
                .containsExactly(
                        "Talk to Elder",
                        "Save the flock",
                        "Collect Soft wool",
                        "Reach Old pen",
                        "Herd Cub",
                        "Defeat wolf and wool at least 2",
                        "Reveal old pen and get rid of wool",
                        "Turn off floor");
    }

    @Test
    void anEventLooksOnlyAtItsGoals() {
        start(
                "player",
                "{kind: defeat, model: wolf}, {kind: defeat, model: cub}, {kind: collect, item: wool}, {kind: herd, model: pup, sameKind: true, area: oldPen, count: 2}");
        tale.yard.put("pup", 20, 0, 0);
        tale.kill(tale.yard.find("elder"), "hero");
        assertThat(tale.yard.game.simulation().service(QuestBook.class).watches.looks())
                .isZero();
        tale.kill(tale.yard.find("wolf"), "hero");
        assertThat(tale.yard.game.simulation().service(QuestBook.class).watches.looks())
                .isEqualTo(1);
    }

    @Test
    void aQuietStepMakesNoMoreGarbageThanWithNoStory() {
        open("story: {quests: {q: {stages: [{}]}}}");
        long without = tale.yard.bytesPerStep();
        tale.close();
        open("""
                story:
                  variables: {n: {type: number}, met: {scope: object}}
                  beats: {b: {on: timer, every: 600}}
                  pages: {elder: [{if: n > 0, says: chat}, {if: met}]}
                  quests:
                    q:
                      failIf: not alive.elder
                      stages: [{goals: [{kind: collect, item: wool}, {kind: herd, model: pup, sameKind: true, area: oldPen}]}]
                objectives: {Yard: {goals: {a: {kind: value, if: quest.q > 1}}}}
                """);
        tale.act("hero", Verb.SET, "n", 1);
        tale.act(Verb.START_QUEST, "q");
        tale.yard.put("cub", 20, 0, 0);

        assertThat(tale.yard.bytesPerStep()).isLessThanOrEqualTo(without);
        assertThat(quests().goals("q", Entities.NONE)).map(GoalProgress::have).containsExactly(0, 1);
    }

    @Test
    void objectivesProgressCompleteAndFail() {
        open("""
                story: {quests: {q: {stages: [{}]}}}
                objectives:
                  Yard:
                    goals:
                      wolves: {kind: defeat, model: wolf, sameKind: true, count: 2}
                      wool: {kind: collect, item: wool}
                      quick: {kind: talk, model: elder, within: 0.1, optional: true}
                    onComplete: {do: signal, name: won}
                    onFail: {do: signal, name: lost}
                """);
        List<String> heard = new ArrayList<>();
        tale.yard
                .game
                .engine
                .bus()
                .on("objective:*", event -> heard.add(event.eventType().substring("objective:".length())));
        tale.kill(tale.yard.find("cub"), "hero");
        tale.act(Verb.GIVE_ITEM, "wool");
        tale.act(Verb.TAKE_ITEM, "wool");
        tale.kill(tale.yard.find("pup"), "friend");

        assertThat(heard)
                .containsExactly("progress", "failed", "progress", "complete", "progress", "complete", "allComplete");
        assertThat(tale.yard.signals).containsExactly("won");
        assertThat(quests().objectives()).map(GoalProgress::isDone).containsExactly(true, true, false);
    }

    @Test
    void aRequiredObjectiveThatFailsFailsThemAll() {
        open(
                "story: {quests: {q: {stages: [{}]}}}\nobjectives: {Yard: {goals: {a: {kind: talk, model: elder, failIf: not alive.elder}}, onFail: {do: signal, name: lost}}}");
        tale.kill(tale.yard.find("elder"), "hero");
        tale.yard.assertRepeats(3);

        assertThat(tale.yard.signals).containsExactly("lost");
    }
}
