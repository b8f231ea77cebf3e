package dev.colonnade.gameplay.story.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.internal.story.Listeners;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.Tale;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeatTest {
    private static final String START = """
            items: {apple: {name: Apple}}
            story:
              events: [ping]
              variables: {n: {type: number}, m: {type: number}, paid: {}}
              beats:
            """;
    private static final String COUNT = "actions: {do: add, name: n, value: 1}";

    @TempDir
    Path folder;

    @AutoClose
    private Tale tale;

    private void open(String beats, String objects) {
        tale = new Tale(folder, START + beats.replace("COUNT", COUNT).indent(4), objects);
    }

    private void ping(String actor, int times) {
        for (int i = 0; i < times; i++) {
            tale.yard
                    .world()
                    .emitter(StoryEventEmitter.class)
                    .emit("ping", "", tale.yard.find(actor), Entities.NONE, 1);
        }
        tale.yard.game.frames(3);
    }

    @Test
    void theKitsEventsBecomeStoryEvents() {
        tale = new Tale(
                folder, """
                items: {sword: {name: Sword}}
                resources: {gold: {name: Gold}}
                dialogueTrees: {chat: {nodes: {hi: {text: Hi, end: true}}}}
                cinematics: {shots: {look: {length: 0.02, from: {z: 7}, lookAt: hero}}}
                """, "elder: {entity: Npc, position: {x: 0, y: 0, z: -1.5}, config: {talk: {tree: chat}}}");
        List<Json> events = tale.yard.game.record("story:event");

        tale.yard.tap(Yard.USE);
        tale.act(Verb.STOP_DIALOGUE, "");
        tale.act(Verb.GIVE_ITEM, "sword");
        tale.act(Verb.TAKE_ITEM, "sword");
        tale.act("hero", Verb.GIVE_RESOURCE, "gold", 7);
        tale.act("hero", Verb.SIGNAL, "bell", 3);
        tale.act(Verb.PLAY_SHOT, "look");
        tale.kill(tale.yard.find("elder"), "hero");
        tale.act(Verb.REMOVE, "elder");

        assertThat(events)
                .map(event -> "%s %s %d"
                        .formatted(
                                event.get("name").asString(),
                                event.get("subject").asString(),
                                (int) event.get("amount").asDouble()))
                .containsExactly(
                        "use elder 1",
                        "dialogue.start chat 1",
                        "talk elder 1",
                        "dialogue.end chat 1",
                        "item.added sword 1",
                        "item.removed sword 1",
                        "resource.added gold 7",
                        "signal bell 3",
                        "cinematic.start look 1",
                        "cinematic.end look 1",
                        "hit elder 100",
                        "death elder 1",
                        "model.changed elder 1");
    }

    @Test
    void anAreasBeatsHearPlayersUnlessTheyNameAnother() {
        open("""
                in: {on: area.enter, area: pen, who: '', actions: {do: signal, name: player}}
                out: {on: area.leave, area: pen, actions: {do: signal, name: left}}
                ewe: {on: area.enter, area: pen, who: ewe, actions: {do: signal, name: ewe}}
                all: {on: area.enter, who: anyone, actions: {do: signal, name: any}}
                far: {on: area.enter, area: far, actions: {do: signal, name: far}}
                """, """
                pen: {entity: Zone, position: {x: 20, y: 0, z: 0}, config: {zoneTrigger: {radius: 4, who: anyone}}}
                far: {entity: Zone, position: {x: -50, y: 0, z: 0}}
                ewe: {entity: Npc, position: {x: 5, y: 0, z: 5}}
                """);
        tale.yard.put("ewe", 21, 0, 0);
        tale.yard.put("hero", 19, 0, 0);
        tale.yard.put("ewe", 5, 0, 5);
        tale.yard.put("hero", 0, 0, 0);
        tale.yard.game.frames(2);

        assertThat(tale.yard.signals).containsExactly("ewe", "any", "player", "any", "left");
    }

    @Test
    void timersWaitsAndTheScenesStartSaveAndRollBack() {
        open("""
                start: {on: scene.started, scene: Yard, actions: [{do: wait, value: 1}, {do: add, name: m, value: 1}]}
                bell: {on: timer, every: 0.25, if: n < 5, COUNT}
                """, "");
        tale.steps(47);
        assertThat(List.of(tale.number("n"), tale.number("m"))).containsExactly(3.0, 0.0);

        tale.yard.assertRepeats(60);
        assertThat(List.of(tale.number("n"), tale.number("m"))).containsExactly(5.0, 1.0);
    }

    @Test
    void onceAndCooldownAreTheWorldsOrEachPlayers() {
        open("""
                a: {on: ping, once: true, actions: {do: signal, name: once}}
                b: {on: ping, once: true, scope: player, actions: {do: signal, name: own}}
                c: {on: ping, cooldown: 0.5, actions: {do: signal, name: cool}}
                d: {on: signal, signal: never, COUNT}
                e: {on: scene.started, scope: player, COUNT}
                """, Tale.FRIEND);
        ping("hero", 2);
        ping("friend", 1);
        assertThat(tale.yard.signals).containsExactly("once", "own", "cool", "own");

        tale.yard.assertRepeats(25);
        tale.yard.signals.clear();
        ping("friend", 1);
        assertThat(tale.yard.signals).containsExactly("cool");
        assertThat(List.of("n == 1", "n@friend == 1")).allMatch(tale::holds);
    }

    @Test
    void aBeatThatGuardsItselfSeesItsOwnActions() {
        open("""
                pay: {on: ping, if: not paid, actions: [{do: set, name: paid}, {do: add, name: m, value: 1}]}
                three: {on: ping, if: n < 3, COUNT}
                """, "");
        ping("hero", 10);
        tale.yard.assertRepeats(5);

        assertThat(List.of(tale.number("m"), tale.number("n"))).containsExactly(1.0, 3.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loop: {on: variable.changed, variable: n, COUNT}",
                "loop: {on: variable.changed, actions: {do: signal, name: x}}\nloopBack: {on: signal, COUNT}",
                "loop: {on: item.added, actions: {do: takeItem, name: apple}}\nloopBack: {on: item.removed, actions: {do: giveItem, name: apple}}",
                "loop: {on: variable.changed, actions: [{do: add, name: n, value: 1}, {do: add, name: n, value: 1}]}"
            })
    void aBeatThatSetsItselfOffForEverIsNamed(String beats) {
        open("bystander: {on: variable.changed, actions: {do: stopLooking}}\n" + beats, "");
        tale.story.run(GameAction.of(Verb.SET, "n").withValue(1), GameAction.of(Verb.GIVE_ITEM, "apple"));

        assertThatThrownBy(() -> tale.steps(300))
                .hasStackTraceContaining("game.yaml:")
                .hasStackTraceContaining("the beat 'loop")
                .hasStackTraceContaining("for ever");
    }

    @Test
    void aLongHonestRunIsNoLoop() {
        open("""
                eat: {on: item.added, item: apple, actions: {do: takeItem, name: apple}}
                tally: {on: item.removed, COUNT}
                clamp: {on: variable.changed, variable: m, actions: {do: set, name: m, value: 0}}
                slow: {on: signal, actions: [{do: wait, value: 0}, {do: signal, name: again}]}
                """, "");
        tale.act(Verb.SIGNAL, "again");
        for (int i = 0; i < 560; i++) {
            tale.story.run(
                    GameAction.of(Verb.GIVE_ITEM, "apple"),
                    GameAction.of(Verb.SET, "m").withValue(5));
            tale.steps(1);
        }
        tale.steps(5);

        assertThat(List.of(tale.number("n"), tale.number("m"))).containsExactly(560.0, 0.0);
    }

    @Test
    void anEventLooksOnlyAtItsListeners() {
        open(
                IntStream.range(0, 500)
                        .mapToObj(i -> "b%d: {on: signal, signal: s%d, COUNT}\n".formatted(i, i))
                        .collect(Collectors.joining()),
                "");
        Listeners<String> listeners = tale.yard.world().service(Beats.class).listeners;

        tale.act(Verb.SIGNAL, "s7");
        ping("hero", 5);

        assertThat(tale.number("n")).isEqualTo(1);
        assertThat(listeners.looks()).isEqualTo(1);
    }

    @Test
    void mistakesAreFoundWithTheirLines() {
        assertThat(Tale.findings(folder, """
                story:
                  beats:
                    a: {on: area.entre, area: pen}
                    b: {on: timer}
                    c: {on: area.enter, area: rock}
                    d: {on: area.enter, area: pen, who: rock}
                    e: {on: item.added, item: key, every: 2}
                    f: {on: group.cleared, group: rock}
                """))
                .map(finding -> finding.substring(0, finding.indexOf(':')))
                .containsExactly(
                        "4 unknownName",
                        "5 badBeat",
                        "6 notAnArea",
                        "7 notAnArea",
                        "8 badBeat",
                        "8 unknownName",
                        "9 notAGroup");
    }
}
