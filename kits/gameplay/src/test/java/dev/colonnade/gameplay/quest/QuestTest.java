package dev.colonnade.gameplay.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.Tale;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.ui.Notice;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestTest {
    private static final String STAGES = """
            story:
              variables: {n: {type: number}, doom: {}}
              quests:
                q:
                  title: Errand
                  stages:
                    - {journal: First, goals: [{kind: value, if: n >= 1}], next: 3}
                    - {journal: Skipped}
                    - {journal: Third, goals: [{kind: value, if: n >= 2}]}
                    - {n: 7, journal: Last, goals: [{kind: value, if: n >= 3}]}
                    %s
                  failIf: doom
                  onComplete: {do: signal, name: won}
                  onFail: {do: signal, name: lost}
            """;
    private static final String PLAIN = STAGES.formatted("");
    private static final String ENDINGS = STAGES.formatted(
            "- {n: 8, completes: true}\n        - {n: 9, fails: true}\n        - {n: 10, fails: true}");

    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private Quests quests() {
        return tale.yard.game.gameplay.quests();
    }

    private String standing(String player) {
        long entity = tale.yard.find(player);
        return quests().stage("q", entity) + " " + quests().status("q", entity);
    }

    @Test
    void itMovesByNextThenByNumberAndThenCompletes() {
        tale = new Tale(folder, PLAIN, Tale.FRIEND);
        List<Json> moves = tale.yard.game.record("story:quest");
        assertThat(quests().journal(Entities.NONE)).isEmpty();

        tale.act(Verb.START_QUEST, "q");
        tale.act("hero", Verb.SET, "n", 1);
        tale.act(Verb.START_QUEST, "q");
        assertThat(List.of("quest.q == 3", "status.q == active", "status.q@friend == unstarted"))
                .allMatch(tale::holds);
        tale.story.set("n", VariableValue.of(3));
        tale.yard.assertRepeats(4);

        assertThat(moves.subList(0, 4))
                .map(move -> move.get("old").asLong() + ">" + move.get("stage").asLong())
                .containsExactly("0>1", "1>3", "3>7", "7>7");
        assertThat(List.of(standing("hero"), standing("friend"))).containsExactly("7 FINISHED", "0 UNSTARTED");
        assertThat(tale.yard.signals).containsOnly("won");
        assertThat(quests().log(Entities.NONE).finished().getFirst().stages())
                .map(stage -> stage.journal().source())
                .containsExactly("First", "Third", "Last");
        assertThat(tale.yard.game.gameplay.hud().ui().notices())
                .map(Notice::text)
                .contains("Quest complete: Errand");
    }

    @ParameterizedTest
    @CsvSource({"true, 8, 9", "false, 2, 2"})
    void verbsAndFailIfEndItAtItsEndingOrWhereItIs(boolean hasEndings, int won, int lost) {
        tale = new Tale(folder, hasEndings ? ENDINGS : PLAIN, "");
        tale.act(Verb.COMPLETE_QUEST, "q");
        assertThat(standing("hero")).isEqualTo("0 UNSTARTED");

        tale.act("hero", Verb.SET_STAGE, "q", 2);
        tale.act(Verb.COMPLETE_QUEST, "q");
        tale.act(Verb.FAIL_QUEST, "q");
        assertThat(standing("hero")).isEqualTo(won + " FINISHED");

        tale.act("hero", Verb.SET_STAGE, "q", 2);
        tale.act(Verb.FAIL_QUEST, "q");
        assertThat(standing("hero")).isEqualTo(lost + " FAILED");

        tale.act("hero", Verb.SET_STAGE, "q", 2);
        tale.act(Verb.SET, "doom");
        assertThat(standing("hero")).isEqualTo(lost + " FAILED");
        assertThat(tale.yard.signals).containsExactly("won", "lost", "lost");
        assertThat(quests().log(Entities.NONE).failed()).hasSize(1);
    }

    @Test
    void aSavedQuestWhoseStageIsGoneGoesOn() {
        tale = new Tale(folder, PLAIN, "");
        tale.act("hero", Verb.SET_STAGE, "q", 2);
        tale.yard.game.engine.saves().save("old").join();
        tale.close();

        tale = new Tale(folder, "story: {quests: {other: {stages: [{}]}, q: {stages: [{n: 1}, {n: 5}]}}}", "");
        tale.yard.game.engine.saves().load("old").join();
        tale.steps(31);

        assertThat(standing("hero")).isEqualTo("5 ACTIVE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stages: [{goals: [{kind: value, if: alive.hero}], next: 1}]",
                "stages: [{goals: [{kind: value, if: alive.hero}]}], onComplete: {do: setStage, name: q, value: 1}"
            })
    void aQuestThatGoesRoundForEverIsNamed(String quest) {
        tale = new Tale(folder, "story: {quests: {q: {" + quest + "}}}", "");
        tale.story.run(GameAction.of(Verb.START_QUEST, "q"));

        assertThatThrownBy(() -> tale.steps(300)).hasStackTraceContaining("the quest 'q' sets itself off for ever");
    }

    @Test
    void oneThatOthersMoveInEveryStepIsNoLoop() {
        tale = new Tale(folder, PLAIN, "");
        for (int i = 0; i < 300; i++) {
            tale.story.run(GameAction.of(Verb.SET_STAGE, "q").withValue(1 + i % 2));
            tale.steps(1);
        }
        assertThat(standing("hero")).isEqualTo("2 ACTIVE");
    }

    @Test
    void mistakesAreFoundWithTheirLines() {
        assertThat(Tale.findings(folder, """
                story:
                  quests:
                    q:
                      failIf: [status.q == done, quest.q == finished]
                      onFail: {do: setStage, name: q, value: 4}
                      stages:
                        - next: 9
                          goals:
                            - {kind: talk, model: nobody}
                            - {kind: collect, item: nothing}
                            - {kind: reach, area: nowhere}
                            - {kind: defeat, group: none}
                            - {kind: defeat, group: rock}
                            - {kind: reach, area: rock}
                            - {kind: herd, group: sheep, area: pen}
                            - {kind: defeat}
                        - {n: 1, completes: true, next: 1}
                    empty: {}
                """))
                .map(finding -> finding.substring(0, finding.indexOf(':')))
                .containsSubsequence(
                        "5 wrongType",
                        "5 wrongType",
                        "6 unknownStage",
                        "8 unknownStage",
                        "10 unknownName",
                        "11 unknownName",
                        "12 unknownName",
                        "13 unknownName",
                        "14 notAGroup",
                        "15 notAnArea",
                        "16 notAnArea",
                        "17 badGoal",
                        "18 badQuest",
                        "18 badQuest",
                        "19 badQuest");
    }
}
