package dev.colonnade.gameplay.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoryFlowTest {
    @TempDir
    Path folder;

    @AutoClose
    private TestGame game;

    private Story story;

    private void open(String exits) {
        for (String level : List.of("Yard", "Cave")) {
            TestGame.write(
                    folder,
                    level + ".yaml",
                    "name: " + level
                            + "\nphysics: true\nobjects:\n  hero: {entity: PlayerCharacter}\n  elder: {entity: Prop}\n  "
                            + Tale.FRIEND);
        }
        game = TestGame.open(folder, """
                levels: [Yard.yaml, Cave.yaml]
                flow: {fade: 0}
                flowSlots:
                  - {id: title, screenType: title, level: Yard}
                  - {id: yard, level: Yard, exits: [{if: trust > 5, to: end}, {if: trust > 1, to: secret}]}
                  - {id: cave, level: Cave, arriveAt: hero}
                  - {id: secret, level: Cave, arriveAt: hero}
                  - {id: end, screenType: end}
                story:
                  play: {exits: %s}
                  variables: {trust: {type: number}, starts: {type: number, scope: world}, met: {scope: object}}
                  beats: {count: {on: scene.started, actions: {do: add, name: starts, value: 1}}}
                  quests: {own: {stages: [{}]}, all: {scope: world, stages: [{}]}}
                """.formatted(exits));
        story = game.gameplay.story();
        settle();
        game.gameplay.flow().next("play");
        settle();
    }

    private void settle() {
        do {
            game.frames(4);
        } while (game.gameplay.flow().isChanging());
        game.frames(3);
    }

    @ParameterizedTest
    @CsvSource({"player, 0, 0, cave", "player, 0, 2, secret", "player, 2, 6, end", "world, 2, 6, secret"})
    void theFirstExitThatPassesIsTaken(String decider, int first, int second, String slot) {
        open(decider);
        long friend = game.simulation().find("friend");
        story.set("trust", VariableValue.of(first));
        story.set("trust", VariableValue.of(second), friend);
        assertThat(game.gameplay.flow().exit()).isEqualTo(Optional.of("secret").filter(_ -> first == 2));

        story.run(Script.of(GameAction.of(Verb.NEXT)), friend, Entities.NONE);
        settle();

        assertThat(game.gameplay.flow().current().orElseThrow()).isEqualTo(slot);
    }

    @Test
    void theStoryGoesFromLevelToLevelAndATitleResetsIt() {
        open("player");
        assertThat(story.get("starts")).as("a backdrop is no scene").isEqualTo(VariableValue.of(1));
        story.run(
                GameAction.of(Verb.SET, "trust").withValue(1),
                GameAction.of(Verb.SET, "met").withObject("elder"),
                GameAction.of(Verb.START_QUEST, "own"),
                GameAction.of(Verb.START_QUEST, "all"),
                GameAction.of(Verb.NEXT));
        settle();
        List<String> kept = List.of("trust", "met@elder", "quest.own", "quest.all", "starts == 2");
        assertThat(game.simulation().name()).isEqualTo("Cave");
        assertThat(kept).allMatch(story::check);

        game.gameplay.flow().goTo("title", "test");
        settle();
        assertThat(kept).noneMatch(story::check);
    }
}
