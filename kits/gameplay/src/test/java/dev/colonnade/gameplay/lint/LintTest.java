package dev.colonnade.gameplay.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.ui.Label;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintTest {
    private static final String LEVELS = "levels: [one.yaml, two.yaml]\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeLevels() {
        TestGame.write(folder, "one.yaml", """
                name: One
                objects:
                  elder: {entity: Npc}
                  wolf: {entity: Npc, config: {url: sphere}}
                  ghost: {entity: Npc, config: {afterDeath: respawn}}
                  pen: {entity: Zone, config: {zoneTrigger: {radius: 2, who: anyone}}}
                spawnGroups:
                  pack: {entity: Npc, count: 2, config: {url: sphere}}
                  flock: {entity: Npc, count: 3, respawn: true, config: {url: box}}
                """);
        TestGame.write(folder, "two.yaml", "{name: Two, objects: {lever: {entity: Prop}}}");
    }

    /** The first line of a text is line 2 of the file. */
    private List<String> findings(String yaml) {
        return TestGame.read(folder, LEVELS + yaml).check().stream()
                .map(found -> found.where().line() + " " + found.severity() + " " + found.kind())
                .toList();
    }

    @Test
    void aVariableMustBeReadAndSet() {
        String game = """
                story:
                  variables:
                    idle: {}
                    stuck: {}
                    heard: {}
                    shown: {type: number}
                  beats:
                    a: {on: signal, if: not stuck, actions: [{do: set, name: idle}, {do: set, name: heard}]}
                    b: {on: variable.changed, variable: heard, actions: {do: add, name: shown, value: 1}}
                widgets: [{type: label, text: 'Score {story.shown}'}]
                """;
        assertThat(findings(game)).containsExactly("4 WARNING neverRead", "5 WARNING neverSet");
        assertThat(findings(game + "checks: {byCode: [idle, stuck]}")).isEmpty();
        assertThat(findings(game + "checks: {byCode: [idle, stuck, stuk]}")).containsExactly("12 ERROR unknownName");
    }

    @Test
    void variablesThatWaitForEachOtherAreReadBeforeTheyAreSet() {
        String game = """
                story:
                  variables: {hen: {}, egg: {}}
                  beats:
                    lay: {on: signal, if: hen, actions: {do: set, name: egg}}
                    hatch: {on: signal, if: egg, actions: {do: set, name: hen}}
                """;
        assertThat(findings(game)).containsExactly("5 WARNING readBeforeSet", "6 WARNING readBeforeSet");
        assertThat(findings(game + "scripts: {create: {do: set, name: egg}}")).isEmpty();
    }

    @Test
    void aVariableThatOnlyALaterLevelSetsIsReadTooSoonUnlessTheFlowLeadsBack() {
        String game = """
                story:
                  variables: {pulled: {scope: world}}
                  pages: {elder: [{if: pulled, visible: false}]}
                  beats: {pull: {on: use, model: lever, actions: {do: set, name: pulled}}}
                flowSlots: [{id: one, level: One}, {id: two, level: Two}]
                """;
        assertThat(findings(game)).containsExactly("4 WARNING readBeforeSet");
        assertThat(findings(game + "scripts: {back: {do: goTo, name: one}}")).isEmpty();
    }

    @Test
    void anExitByEachPlayersValuesPartsThoseOfAServer() {
        String game = """
                flowSlots:
                  - {id: one, level: One, exits: [{if: dark, to: two}, {if: brave, to: two}]}
                  - {id: two, level: Two, arriveAt: lever}
                checks: {server: true, byCode: [brave, dark]}
                story:
                  variables: {brave: {}, dark: {scope: world}}
                """;
        assertThat(findings(game)).containsExactly("3 WARNING serverSplit");
        assertThat(findings(game + "  play: {exits: world}")).isEmpty();
        assertThat(findings(game.replace("server: true", "server: false"))).isEmpty();
    }

    @Test
    void aSlotThatLeavesThePlayersBehindLosesWhatIsTheirOwn() {
        String game = """
                flowSlots:
                  - {id: title, screenType: title, level: Two}
                  - {id: one, level: One}
                  - {id: two, level: Two}
                  - {id: later, level: Two}
                  - {id: end, screenType: end}
                checks: {byCode: [brave]}
                story:
                  variables: {brave: {scope: player}}
                """;
        String carried = game.replace("id: two,", "id: two, arriveAt: lever,");

        assertThat(findings(game)).containsExactly("5 WARNING playersLeftBehind");
        assertThat(findings(game.replace("scope: player", "scope: world"))).isEmpty();
        assertThat(findings(carried)).isEmpty();
        assertThat(findings(carried + "  beats: {back: {on: use, model: lever, actions: {do: goTo, name: one}}}"))
                .containsExactly("4 WARNING playersLeftBehind");
    }

    @Test
    void anItemThatNothingGivesIsAnErrorWhereSomethingWaitsForIt() {
        assertThat(findings("""
                items:
                  key: {}
                  pebble: {}
                  gift: {}
                  prize: {givenByCode: true}
                story: {beats: {a: {on: signal, if: [item.key, item.prize], actions: {do: giveItem, name: gift}}}}
                """)).containsExactly("3 ERROR neverGiven", "4 WARNING neverGiven");
    }

    @Test
    void aQuestMustStartAndEachStageMoveOn() {
        String game = """
                story:
                  quests:
                    errand:
                      stages:
                        - {n: 1}
                        - {n: 2}
                        - {n: 3, completes: true}
                """;
        assertThat(findings(game))
                .containsExactly("4 WARNING neverStarted", "6 ERROR stuckStage", "7 ERROR stuckStage");
        assertThat(findings(game + "scripts: {go: {do: setStage, name: errand, value: 2}}"))
                .containsExactly("7 ERROR stuckStage");
        assertThat(findings(
                        game + "scripts: {go: [{do: startQuest, name: errand}, {do: completeQuest, name: errand}]}"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            kind: collect, item: key                              | nothing gives 'key'
            kind: value, if: trust >= 3                           |
            kind: value, if: trust == 7                           |
            kind: value, if: trust < 0                            | nothing can make 'trust below 0' pass
            kind: value, if: not trust >= 0                       | nothing can make 'not trust at least 0' pass
            kind: value, if: {any: [trust < 0, mood == glad]}     |
            kind: talk, model: elder, if: mood == cross           | nothing can make 'mood is cross' pass
            kind: talk, model: wolf                               | nothing gives 'wolf' a dialogue
            kind: talk, model: elder                              |
            kind: value, if: quest.q == 7                         | nothing can make 'quest.q is 7' pass
            kind: value, if: not met@elder                        |
            kind: value, if: not met                              | 'not met' reads an object's variable and names no object. Add one, as in met@elder.
            kind: defeat, model: wolf, count: 2                   | it needs 2, and the levels have 1
            kind: defeat, model: ghost, count: 2                  |
            kind: defeat, model: wolf, sameKind: true, count: 3   |
            kind: defeat, model: wolf, sameKind: true, count: 4   | it needs 4, and the levels have 3
            kind: defeat, group: pack, count: 3                   | it needs 3, and the levels have 2
            kind: defeat, group: flock, count: 30                 |
            kind: herd, group: flock, area: pen, count: 4         | it needs 4, and the levels have 3
            """)
    void aGoalThatCanNeverBeMetSaysWhy(String goal, String why) {
        List<Finding> found =
                TestGame.read(folder, LEVELS + """
                items: {key: {}}
                scripts: {go: [{do: startQuest, name: q}, {do: add, name: trust, value: 1}, {do: set, name: mood, value: glad}]}
                story:
                  variables: {trust: {type: number}, mood: {type: text}, met: {scope: object}}
                  quests: {q: {stages: [{n: 1, goals: [{%s}]}]}}
                  pages: {elder: [{says: hi}]}
                dialogueTrees: {hi: {nodes: {a: {text: Hi, end: true}}}}
                """.formatted(goal)).check();

        assertThat(found)
                .filteredOn(Finding::isError)
                .filteredOn(each -> !each.kind().equals("neverGiven"))
                .extracting(each -> each.where().line() + " " + each.message())
                .isEqualTo(
                        why == null ? List.of() : List.of("6 stage 1 of the quest 'q' can never be completed: " + why));
    }

    @Test
    void aWidgetShowsAVariable() {
        try (TestGame game = TestGame.open(folder, """
                story: {variables: {score: {type: number, scope: world}}}
                scripts: {goal: {do: add, name: score, value: 3}}
                widgets: [{id: board, type: label, text: 'Score {story.score}'}]
                """)) {
            game.gameplay.scripts().run("goal");
            game.frames(3);
            assertThat(game.gameplay.hud().widget("board", Label.class).text()).hasToString("Score 3");
            assertThat(game.data.check()).isEmpty();
        }
    }

    @Test
    void aGameThatCannotBeFinishedStillRuns() {
        try (TestGame game = TestGame.open(folder, "story: {quests: {errand: {stages: [{n: 1}]}}}")) {
            game.frames(2);
            assertThat(game.simulation().tick()).isEqualTo(2);
            assertThat(game.data.check()).anyMatch(Finding::isError);
        }
    }
}
