package dev.colonnade.gameplay.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.dialogue.internal.widget.DialogueBox;
import dev.colonnade.gameplay.entity.TalkBehaviorOps;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.interaction.internal.entity.UseSettings;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.level.config.LevelConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
    private static final String GREETING = Hamlet.tree("""
            greet:
              text: Hello
              choices:
                - {text: Flatter, actions: {do: giveResource, name: trust, value: 3}, next: verdict}
                - {text: Secret, if: resource.trust >= 3, next: secret}
                - {text: Shrug, next: verdict}
                - {text: Bye}
            verdict:
              text: Hm
              versions: [{if: resource.trust >= 9, text: Brother}, {if: resource.trust >= 3, text: Friend}, {if: resource.trust >= 1, text: Sir}]
              next: greet
            secret: {text: Gold, speaker: Smith, end: true}
            """);

    @TempDir
    private Path folder;

    @AutoClose
    private Hamlet hamlet;

    @Test
    void usingACharacterStartsItsTreeAndTheEventsNameBoth() {
        hamlet = new Hamlet(folder, GREETING);
        List<Json> heard = hamlet.game.record("dialogue:start");
        assertThat(hamlet.place.get(Focus.class).label()).isEqualTo("Talk");

        hamlet.talk();
        hamlet.answer(3);

        assertThat(hamlet.events).containsExactly("start", "greet", "FINISHED");
        assertThat(heard.getFirst().get("entity").asString()).isEqualTo("hero");
        assertThat(heard.getFirst().get("character").asString()).isEqualTo("elder");
    }

    @Test
    void aScreenOfTheGamesOwnIsToldTheWholeLine() {
        TestGame.write(folder, "face.png", "");
        TestGame.write(folder, "hi.wav", "");
        hamlet = new Hamlet(folder, """
                audioPlan: {sfx: {hi: hi.wav, salut: hi.wav}}
                languages: {list: [{code: fr, name: French}]}
                dialogueTrees:
                  elder:
                    speaker: Elder
                    portrait: face.png
                    canLeave: false
                    nodes: {a: {text: Hi, voice: hi, voices: {fr: salut}, choices: [{text: Bye}, {text: Gold, if: resource.trust}]}}
                """);
        hamlet.talk();

        SpokenLine line = hamlet.place
                .simulation()
                .service(Dialogues.class)
                .line(hamlet.conversation().speech())
                .orElseThrow();
        assertThat(line.speaker()).isEqualTo("Elder");
        assertThat(line.portrait().orElseThrow()).endsWith("face.png");
        assertThat(line.voice("en")).contains("hi");
        assertThat(line.voice("fr")).contains("salut");
        assertThat(line.choices()).map(TextLine::source).containsExactly("Bye", "Gold");
        assertThat(line.canLeave()).isFalse();
        GameSounds sounds = hamlet.place.simulation().service(GameSounds.class);
        assertThat(List.of(sounds.has("hi"), sounds.has("ho"))).containsExactly(true, false);
        assertThat(sounds.get("salut").url()).endsWith("hi.wav");
        assertThatThrownBy(() -> sounds.get("slaut")).hasMessageContaining("Did you mean 'salut'");
    }

    @Test
    void outOfRangeOnlyAnActionStartsIt() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.place.simulation().set(hamlet.find("elder"), new UseSettings(0.5f, ""));
        hamlet.place.frames(1);

        hamlet.talk();
        assertThat(hamlet.events).isEmpty();

        hamlet.place.run(GameAction.of(Verb.START_DIALOGUE, "elder").withObject("smith"));
        assertThat(hamlet.conversation().character()).isEqualTo(hamlet.find("smith"));
        hamlet.place.run(GameAction.of(Verb.STOP_DIALOGUE));
        assertThat(hamlet.events).containsExactly("start", "greet", "STOPPED");
    }

    @Test
    void theFirstVersionThatPassesIsSaidAndSeesTheChoicesActions() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.talk();
        hamlet.answer(2);
        assertThat(hamlet.said()).isEqualTo("Hm");

        hamlet.answer(DialogueEvents.CONTINUE);
        hamlet.answer(0);
        assertThat(hamlet.said()).isEqualTo("Friend");

        hamlet.answer(DialogueEvents.CONTINUE);
        assertThat(hamlet.conversation().offered()).isEqualTo(0b1111);
    }

    @Test
    void answersThatTheLineDoesNotAllowAreIgnored() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.talk();
        int turn = hamlet.conversation().turn();

        IntStream.of(1, 4, 64, -3, DialogueEvents.CONTINUE).forEach(choice -> hamlet.request(0, turn, choice));
        hamlet.request(1, turn, 3);
        hamlet.request(0, turn - 1, 3);
        hamlet.place.frames(2);
        assertThat(hamlet.events).containsExactly("start", "greet");

        IntStream.range(0, 3).forEach(_ -> hamlet.request(0, turn, 0));
        hamlet.place.frames(3);
        assertThat(hamlet.said()).as("three clicks count once").isEqualTo("Friend");
    }

    @Test
    void aLineIsSkippedByItsConditionAndASilentOneActsOnTheCharacter() {
        hamlet = new Hamlet(folder, Hamlet.tree("""
                first: {if: not resource.trust, text: New, next: mark, else: again}
                mark: {actions: [{do: giveResource, name: trust}, {do: signal, name: met}], next: skipped}
                skipped: {if: not resource.trust, text: Never, next: again}
                again: {text: Again, end: true}
                """));
        List<Json> actions = hamlet.game.record("story:actionRun");
        hamlet.talk();
        hamlet.answer(DialogueEvents.CONTINUE);
        hamlet.answer(DialogueEvents.CONTINUE);
        hamlet.hands.await(0.1);
        hamlet.talk();

        assertThat(hamlet.events).containsExactly("start", "first", "again", "FINISHED", "start", "again");
        assertThat(actions.getLast().get("object").asString()).isEqualTo("elder");
    }

    @Test
    void choicesSeeTheirOwnLinesActionsAndGoToItsNextUnlessTheyEnd() {
        hamlet = new Hamlet(folder, Hamlet.tree("""
                ask:
                  text: Well
                  actions: {do: giveResource, name: trust, value: 1}
                  choices: [{text: On, if: resource.trust == 1}, {text: Stop, end: true}]
                  next: ask
                """));
        hamlet.talk();
        assertThat(hamlet.conversation().offered()).isEqualTo(0b11);
        hamlet.answer(0);
        assertThat(hamlet.conversation().offered()).isEqualTo(0b10);
        hamlet.answer(1);
        assertThat(hamlet.events).containsExactly("start", "ask", "ask", "FINISHED");
    }

    @Test
    void itHoldsThePlayerAndTurnsHeadsUntilItEnds() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.place.run(GameAction.of(Verb.GIVE_RESOURCE, "trust").withValue(3));
        hamlet.talk();
        assertThat(hamlet.place.get(Hold.class).reasons()).isEqualTo(Hold.DIALOGUE);
        assertThat(hamlet.gazeOf("hero")).isEqualTo(hamlet.find("elder"));
        assertThat(hamlet.gazeOf("elder")).isEqualTo(hamlet.find("hero"));

        hamlet.answer(1);
        assertThat(List.of(hamlet.gazeOf("hero"), hamlet.gazeOf("elder"))).containsOnly(hamlet.find("smith"));

        hamlet.answer(DialogueEvents.CONTINUE);
        assertThat(hamlet.place.get(Hold.class).reasons()).isZero();
        assertThat(List.of(hamlet.gazeOf("hero"), hamlet.gazeOf("elder"))).containsOnly(Entities.NONE);
    }

    static Stream<GameAction> interruptions() {
        return Stream.of(
                GameAction.of(Verb.REMOVE, "elder"),
                GameAction.of(Verb.HIDE_MODEL, "elder"),
                GameAction.of(Verb.DAMAGE).withValue(9999).withObject("elder"),
                GameAction.of(Verb.DAMAGE).withValue(9999));
    }

    @ParameterizedTest
    @MethodSource("interruptions")
    void itEndsWhenTheCharacterGoesOrThePlayerDies(GameAction action) {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.talk();
        hamlet.place.run(action);

        assertThat(hamlet.events).endsWith("INTERRUPTED");
        assertThat(hamlet.place.get(Hold.class).reasons()).isZero();
    }

    @Test
    void anObjectThatTurnsItselfOffCanStillStartOne() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.game
                .gameplay
                .scripts()
                .run(Script.of(
                        GameAction.of(Verb.TURN_OFF, "smith"),
                        GameAction.of(Verb.START_DIALOGUE, "elder").withObject("smith")));
        hamlet.place.frames(3);

        assertThat(hamlet.events).containsExactly("start", "greet");
    }

    @Test
    void anActorThatIsNoPlayerStartsItForTheFirst() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.game
                .engine
                .bus()
                .emitter(RunActionsEmitter.class)
                .emit(List.of(GameAction.of(Verb.START_DIALOGUE, "elder")), hamlet.find("smith"), Entities.NONE);
        hamlet.place.frames(1);

        assertThat(hamlet.said()).isEqualTo("Hello");
    }

    @Test
    void aPlayerWhoIsCarriedToAnotherLevelLeavesTheCharacterBehind() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.talk();
        TestGame.write(
                folder,
                "far.yaml",
                "name: Far\nphysics: true\nobjects: {a: {entity: Npc}, b: {entity: Npc}, c: {entity: Npc}}");
        LevelManager levels = hamlet.game.engine.levels();
        levels.register(LevelConfig.read(hamlet.game.engine.assets().roots().asset("far.yaml")));
        levels.await(levels.transition(Transition.to("Far").carry(hamlet.place.player(), "a")));
        hamlet.place.frames(2);

        assertThat(hamlet.events).endsWith("INTERRUPTED");
        assertThat(hamlet.place.get(Hold.class).reasons()).isZero();
        assertThat(hamlet.game.gameplay.hud().ui().menu()).isEmpty();
    }

    @Test
    void eachPlayerHasItsOwn() {
        hamlet = new Hamlet(
                folder,
                GREETING,
                "friend: {entity: PlayerCharacter, position: {x: 4, y: 0, z: 4}, config: {player: {index: 1}}}");
        long friend = hamlet.find("friend");
        hamlet.talk();
        hamlet.game
                .engine
                .bus()
                .emitter(RunActionsEmitter.class)
                .emit(List.of(GameAction.of(Verb.START_DIALOGUE, "elder")), friend, hamlet.find("elder"));
        hamlet.place.frames(1);
        hamlet.request(1, 1, 3);
        hamlet.place.frames(1);

        assertThat(hamlet.events).containsExactly("start", "greet", "start", "greet", "FINISHED");
        assertThat(hamlet.said()).isEqualTo("Hello");
        assertThat(hamlet.gazeOf("elder")).isEqualTo(hamlet.find("hero"));
    }

    @Test
    void anOperationGivesAndTakesTheTreeAndItsPrompt() {
        hamlet = new Hamlet(folder, GREETING);
        TalkBehaviorOps talking = hamlet.place.simulation().access(TalkBehaviorOps.class);
        talking.say(hamlet.find("elder"), "");
        hamlet.talk();
        assertThat(hamlet.place.get(Focus.class).object()).isEqualTo(Entities.NONE);

        talking.say(hamlet.find("elder"), "elder");
        hamlet.place.frames(1);
        assertThat(hamlet.place.get(Focus.class).label()).isEqualTo("Talk");
        hamlet.talk();
        assertThat(hamlet.events).containsExactly("start", "greet");
    }

    @Test
    void aSaveResumesItEvenInAGameThatHasChanged() {
        String once =
                "actions: {do: giveResource, name: trust, value: 1}, choices: [{text: Ok, if: resource.trust == 1}]";
        hamlet = new Hamlet(folder, Hamlet.tree("a: {text: One, next: b}\nb: {text: Two, %s}".formatted(once)));
        hamlet.talk();
        hamlet.answer(DialogueEvents.CONTINUE);
        hamlet.game.engine.saves().save("mid").join();

        for (String text : List.of("Two", "Reworded")) {
            load(Hamlet.tree("b: {text: %s, %s}".formatted(text, once)));
            assertThat(hamlet.game.gameplay.hud().ui().menu())
                    .hasValueSatisfying(
                            box -> assertThat(((DialogueBox) box).text()).isEqualTo(text));
            assertThat(hamlet.conversation().offered())
                    .as("its actions ran once")
                    .isEqualTo(1);
            assertThat(hamlet.conversation().character()).isEqualTo(hamlet.find("elder"));
        }

        load(Hamlet.tree("other: {text: Three, end: true}"));
        assertThat(hamlet.events).containsExactly("INTERRUPTED");
        assertThat(hamlet.place.get(Hold.class).reasons()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: {if: resource.trust > 0, text: Never, next: b}\nb: {next: a}",
                "a: {if: resource.trust < 0, text: Never, next: b}\nb: {actions: {do: startDialogue, name: elder}, end: true}"
            })
    void linesThatLeadToOneAnotherForEverAreNamed(String nodes) {
        hamlet = new Hamlet(folder, Hamlet.tree(nodes));

        assertThatThrownBy(() -> {
                    hamlet.talk();
                    hamlet.place.frames(200);
                })
                .rootCause()
                .hasMessageContaining("game.yaml:")
                .hasMessageEndingWith("for ever without the player: elder.a, elder.b");
    }

    @Test
    void aLineThatStandsMakesNoGarbage() {
        hamlet = new Hamlet(folder, GREETING);
        hamlet.talk();
        hamlet.place.frames(60);

        assertThat(Playground.garbageOf(() -> hamlet.place.frames(10))).isZero();
    }

    private void load(String yaml) {
        hamlet.close();
        hamlet = new Hamlet(folder, yaml);
        CompletableFuture<?> loaded = hamlet.game.engine.saves().load("mid");
        while (!loaded.isDone()) {
            hamlet.place.frames(1);
        }
        loaded.join();
        hamlet.place.frames(2);
    }
}
