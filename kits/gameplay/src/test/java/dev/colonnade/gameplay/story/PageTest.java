package dev.colonnade.gameplay.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.script.Verb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private void open(String config) {
        tale = new Tale(
                folder,
                """
                scripts: {own: {do: signal, name: own}}
                dialogueTrees:
                  usual: {nodes: {hi: {text: Hi, end: true}}}
                  secret: {nodes: {hi: {text: Psst, end: true}}}
                story:
                  variables: {n: {type: number}}
                  pages:
                    elder:
                      - {if: n >= 1, use: {do: signal, name: page}}
                      - {if: n >= 2, says: secret}
                      - {if: n >= 3}
                      - {if: n >= 4, visible: false}
                """,
                Tale.FRIEND + "elder: {entity: Prop, position: {x: 0, y: 0.5, z: -1.5}, config: {" + config + "}}");
    }

    private Focus focus(String player) {
        return tale.yard.get(player, Focus.class);
    }

    @Test
    void theLastPageThatPassesReplacesWhatTheObjectDoes() {
        open("talk: {tree: usual}, interactable: {script: own}");
        List<Json> talks = tale.yard.game.record("dialogue:start");
        List<String> prompts = new ArrayList<>();
        for (int n = 0; n < 4; n++) {
            tale.act("hero", Verb.SET, "n", n);
            assertThat(tale.story.page("elder").orElseThrow().index()).isEqualTo(n - 1);
            prompts.add(
                    focus("hero").object() == Entities.NONE
                            ? "none"
                            : focus("hero").label());
            tale.yard.tap(Yard.USE);
            tale.act(Verb.STOP_DIALOGUE, "");
        }

        assertThat(prompts).containsExactly("Talk", "", "Talk", "none");
        assertThat(tale.yard.signals).containsExactly("own", "page");
        assertThat(talks).map(talk -> talk.get("tree").asString()).containsExactly("usual", "secret");
        assertThat(tale.story.page("floor")).isEmpty();
    }

    @Test
    void useIsEachPlayersAndSightIsTheFirstPlayers() {
        open("");
        tale.yard.put("friend", 0.9f, 0, 0);
        List<Json> turns = tale.yard.game.record("story:page");

        tale.act("friend", Verb.SET, "n", 1);
        assertThat(List.of(focus("hero").object(), focus("friend").object()))
                .containsExactly(Entities.NONE, tale.yard.find("elder"));
        assertThat(turns)
                .singleElement()
                .matches(turn -> turn.get("page").asLong() == 0
                        && turn.get("player").asString().equals("friend"));

        tale.act("friend", Verb.SET, "n", 4);
        assertThat(tale.holds("hidden.elder")).isFalse();
        tale.story.set("n", VariableValue.of(4));
        tale.yard.assertRepeats(4);
        assertThat(tale.holds("hidden.elder")).isTrue();
        tale.act("hero", Verb.SET, "n", 0);
        assertThat(tale.holds("hidden.elder")).isFalse();
    }

    @Test
    void aPageLoopsItsClipUntilAnotherComes() {
        tale = new Tale(
                folder,
                "story: {variables: {glad: {}}, pages: {elder: [{if: glad, plays: Dance}]}}",
                "elder: {entity: Npc, position: {x: 5, y: 0, z: 5}}");
        tale.act(Verb.SET, "glad");
        assertThat(tale.yard.get("elder", ClipPlayback.class).clip())
                .isEqualTo(Cue.of("Dance").key());

        tale.act("hero", Verb.SET, "glad", false);
        assertThat(tale.yard.get("elder", ClipPlayback.class).clip())
                .isEqualTo(Cue.of("idle").key());
    }

    @Test
    void aPageThatALaterOneCoversIsAWarning() {
        assertThat(Tale.findings(folder, """
                story:
                  pages:
                    rock:
                      - {}
                      - {if: [alive.rock, off.rock]}
                      - {if: off.rock}
                    pen: [{if: off.pen}, {}]
                """))
                .containsExactly(
                        "6 hiddenPage: page 2 of 'rock' is never in use, because page 3 passes whenever it does",
                        "8 hiddenPage: page 1 of 'pen' is never in use, because page 2 passes whenever it does");
    }
}
