package dev.colonnade.gameplay.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.simulation.Snapshot;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariableTest {
    private static final String GAME = """
            story:
              variables:
                trust: {type: number, initial: 2}
                mood: {type: text, scope: world, initial: calm}
                met: {scope: object}
            """;

    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private void open() {
        tale = new Tale(folder, GAME, Tale.FRIEND + """
                elder: {entity: Npc, position: {x: 5, y: 0, z: 5}}
                gate: {entity: Prop, position: {x: -5, y: 0, z: 5}, config: {startsOff: true}}
                """);
    }

    @Test
    void eachScopeKeepsItsOwnValuesAndTellsOfChanges() {
        open();
        List<Json> changes = tale.yard.game.record("story:varChanged");
        long before = tale.story.changes();

        tale.act("friend", Verb.ADD, "trust", 1.5);
        tale.act("friend", Verb.SET, "mood", "in a huff");
        tale.act("hero", Verb.SET, "mood", "in a huff");
        tale.story.run(GameAction.of(Verb.SET, "met").withObject("elder"));
        tale.yard.game.frames(2);

        assertThat(tale.number("trust")).isEqualTo(2);
        assertThat(tale.story.get("trust", tale.yard.find("friend"))).isEqualTo(VariableValue.of(3.5));
        assertThat(List.of("trust@friend > 3", "mood == 'in a huff'", "met@elder", "not met@gate"))
                .allMatch(tale::holds);
        assertThat(tale.story.check("met", Entities.NONE, tale.yard.find("elder")))
                .isTrue();
        assertThat(changes)
                .map(change -> change.get("name").asString() + "="
                        + change.get("value").asString())
                .containsExactly("trust=3.5", "mood=in a huff", "met=true");
        assertThat(tale.story.changes()).isEqualTo(before + 3);

        tale.act("elder", Verb.ADD, "trust", -2);
        assertThat(tale.holds("trust"))
                .as("one that is no player acts for the first")
                .isFalse();
    }

    @Test
    void codeSetsAtOnceAndARestoreTakesItBack() {
        open();
        tale.story.set("trust", VariableValue.of(5));
        Snapshot five = tale.yard.world().snapshot();
        tale.story.set("trust", VariableValue.of(6));
        assertThat(tale.number("trust")).isEqualTo(6);
        tale.yard.world().restore(five);
        assertThat(tale.number("trust")).isEqualTo(5);
        assertThat(tale.yard.world().service(Variables.class).get("trust", tale.yard.find("hero")))
                .isEqualTo(VariableValue.of(5));
        tale.story.set("trust", VariableValue.of(7));
        assertThat(tale.number("trust")).isEqualTo(7);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> tale.story.set("trust", VariableValue.of(true)))
                .withMessageContaining("is a number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tale.story.get("trsut"))
                .withMessageContaining("Did you mean 'trust'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tale.story.set("met", VariableValue.of(true)))
                .withMessageContaining("live entity");
    }

    @Test
    void factsTellHowObjectsAre() {
        open();
        assertThat(List.of("off.gate", "not hidden.gate", "alive.gate", "alive.elder"))
                .allMatch(tale::holds);

        tale.act(Verb.HIDE_MODEL, "gate");
        tale.act(Verb.TURN_ON, "gate");
        tale.kill(tale.yard.find("elder"), "hero");

        assertThat(List.of("not off.gate", "hidden.gate", "not alive.elder")).allMatch(tale::holds);
        assertThat(tale.story.modelState("gate")).isEqualTo(new Story.ModelState(true, false));
    }

    @Test
    void aSaveOutlastsChangesToTheVariables() {
        open();
        tale.story.set("trust", VariableValue.of(9));
        tale.story.set("mood", VariableValue.of("glad"));
        tale.yard.game.engine.saves().save("old").join();
        tale.close();

        tale = new Tale(
                folder,
                "story: {variables: {fresh: {}, mood: {type: number, scope: world, initial: 4}, trust: {type: number}}}",
                "");
        tale.yard.game.engine.saves().load("old").join();

        assertThat(List.of(tale.number("trust"), tale.number("mood"), tale.number("fresh")))
                .containsExactly(9.0, 4.0, 0.0);
    }

    @Test
    void whatDoesNotSuitATypeIsFoundAtLoad() {
        assertThat(Tale.findings(folder, GAME + """
                    a.b: {}
                  beats:
                    b:
                      on: signal
                      if: [trust == high, mood > 1, met == 2, met == true]
                      actions:
                        - {do: set, name: trust, value: much}
                        - {do: add, name: mood, value: 1}
                        - {do: set, name: met, value: yes}
                        - {do: set, name: mood, value: 3, object: rock}
                """))
                .contains(
                        "7 badVariable: no condition could read 'a.b'. Leave out spaces and . @ = ! < >",
                        "11 wrongType: 'trust' is a number, and 'trust is high' means nothing",
                        "11 wrongType: 'mood' is a text, and 'mood above 1' means nothing",
                        "11 wrongType: 'met' is a flag, and 'met is 2' means nothing",
                        "13 wrongType: 'trust' is a number, and cannot be set to 'much'",
                        "14 wrongType: 'mood' is a text, and nothing can be added to it",
                        "15 wrongType: 'met' is a flag, and cannot be set to 'yes'",
                        "16 badAction: 'mood' is the world's, so it takes no 'object'")
                .noneMatch(finding -> finding.contains("met is true"));
    }
}
