package dev.colonnade.gameplay.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.dialogue.internal.widget.DialogueBox;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.ui.TextWidget;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogueBoxTest {
    private static final String TREE = Hamlet.tree("""
            greet:
              text: Welcome to our village
              lineId: greet
              speaker: Elder
              choices: [{text: Hidden, if: resource.trust > 0}, {text: Bye, lineId: bye}, {text: More, next: more}]
            more: {text: That is all, end: true}
            """);

    @TempDir
    private Path folder;

    @AutoClose
    private Hamlet hamlet;

    @Test
    void theStandardBoxTypesAndTheKeyboardWorksIt() {
        hamlet = new Hamlet(folder, TREE);
        hamlet.talk();
        assertThat(box().isTyping()).isTrue();
        assertThat(hud().ui().find("dialogue.choice.1")).isEmpty();

        hamlet.hands.tap(Key.ENTER);
        assertThat(box().isTyping()).isFalse();
        assertThat(box().text()).isEqualTo("Welcome to our village");

        hamlet.hands.tap(Key.ARROW_DOWN, Key.ENTER);
        hamlet.hands.await(0.3);
        assertThat(box().isTyping()).isFalse();
        hamlet.hands.tap(Key.SPACE);
        hamlet.hands.await(0.2);

        assertThat(hamlet.events).containsExactly("start", "greet", "more", "FINISHED");
        assertThat(hud().ui().menu()).isEmpty();
        assertThat(hamlet.place.at().y()).as("Space did not jump").isLessThan(0.1f);
    }

    @Test
    void aDeclaredBoxTakesItsPlaceAndWorksByMouseAndGamepad() {
        hamlet = new Hamlet(folder, TREE + "widgets: [{type: dialogue, anchor: top, lettersPerSecond: 0}]");
        hamlet.talk();
        hud().showOnly(List.of());
        hamlet.place.frames(1);
        assertThat(hud().ui().widgets().filter(DialogueBox.class::isInstance)).hasSize(1);
        assertThat(box().bounds().y()).isZero();

        hamlet.hands.click(hud().widget("dialogue.choice.3"));
        hamlet.place.frames(2);
        hamlet.hands.tap(GamepadButton.SOUTH);

        assertThat(hamlet.events).containsExactly("start", "greet", "more", "FINISHED");
    }

    @ParameterizedTest
    @CsvSource({"true, LEFT", "false, greet"})
    void cancelLeavesOnlyATreeThatAllowsIt(boolean canLeave, String last) {
        hamlet = new Hamlet(folder, TREE + "    canLeave: " + canLeave);
        hamlet.talk();
        hamlet.hands.tap(Key.ESCAPE);

        assertThat(hamlet.events).endsWith(last);
        assertThat(hud().ui().menu().isEmpty()).isEqualTo(canLeave);
    }

    @Test
    void theKeyThatStartsATalkAlsoMovesItOn() {
        hamlet = new Hamlet(folder, TREE);
        hamlet.talk();

        hamlet.hands.tap(Key.E);
        assertThat(box().isTyping()).isFalse();
        hamlet.hands.tap(Key.ARROW_DOWN, GamepadButton.NORTH);
        hamlet.hands.await(0.3);
        hamlet.hands.tap(Key.E);
        hamlet.hands.await(0.1);

        assertThat(hamlet.events).containsExactly("start", "greet", "more", "FINISHED");
    }

    @Test
    void aTalkThatCannotBeLeftCanBePaused() {
        hamlet = new Hamlet(folder, TREE + """
                    canLeave: false
                widgets: [{id: pause, type: panel, modal: true, pause: true}]
                hotkeys: {menu: {do: toggleWidget, name: pause}}
                """);
        hamlet.game.engine.input().bind(Binding.trigger("menu", Key.ESCAPE));
        hamlet.talk();

        hamlet.hands.tap(Key.ESCAPE);
        assertThat(hamlet.game.engine.isPaused()).isTrue();
        hamlet.hands.tap(Key.ESCAPE);
        assertThat(hamlet.game.engine.isPaused()).isFalse();
        hamlet.hands.tap(Key.ENTER, Key.ENTER);

        assertThat(hamlet.events).containsExactly("start", "greet", "FINISHED");
    }

    @Test
    void anOpenBoxFollowsTheLanguageAndFallsBackToTheSource() {
        hamlet = new Hamlet(
                folder,
                TREE
                        + "languages: {start: en, list: [{code: fr}], strings: {fr: {greet: Bienvenue, bye: Adieu, %s: Doyen}}}"
                                .formatted(Texts.idOf("Elder")));
        hamlet.talk();
        hamlet.game.gameplay.languages().set("fr");
        hamlet.place.frames(1);

        assertThat(box().text()).isEqualTo("Bienvenue");
        assertThat(Stream.of("speaker", "choice.2", "choice.3")
                        .map(id ->
                                hud().widget("dialogue." + id, TextWidget.class).text()))
                .containsExactly("Doyen", "Adieu", "More");
    }

    @Test
    void eachLineHasItsLanguagesVoiceOnTheVoiceChannelAndStopsTheOneBefore() throws IOException {
        hum("loud.wav", 12_000);
        hum("soft.wav", 3_000);
        float[] peak = {0};
        AudioOutput.Capture capture = new AudioOutput.Capture(samples -> {
            while (samples.hasRemaining()) {
                peak[0] = Math.max(peak[0], Math.abs(samples.get()));
            }
        });
        DoubleSupplier heard = () -> {
            hamlet.place.frames(12);
            peak[0] = 0;
            hamlet.place.frames(6);
            return peak[0];
        };
        hamlet = new Hamlet(
                folder,
                """
                audioPlan: {buses: {sfx: 0}, sfx: {loud: loud.wav, soft: soft.wav}}
                languages: {start: en, list: [{code: fr}]}
                """ + Hamlet.tree("""
                a: {text: A, voice: loud, voices: {fr: soft}, next: b}
                b: {text: B, voice: loud, voices: {fr: soft}, next: c}
                c: {text: C, next: d}
                d: {text: D, voice: loud, end: true}
                """),
                engine -> Gameplay.withSound(engine).audioOutput(capture));
        hamlet.talk();
        double loud = heard.getAsDouble();
        assertThat(loud).isPositive();

        hamlet.game.gameplay.languages().set("fr");
        for (double share : new double[] {0.25, 0, 1, 0}) {
            hamlet.answer(DialogueEvents.CONTINUE);
            assertThat(heard.getAsDouble() / loud).isCloseTo(share, within(0.05));
        }
    }

    private void hum(String name, int amplitude) throws IOException {
        int frames = 96_000;
        ByteBuffer samples = ByteBuffer.allocate(2 * frames).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, frames).forEach(i -> samples.putShort((short) (amplitude * Math.sin(i / 10.0))));
        AudioFormat format = new AudioFormat(48_000, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, frames),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }

    private Hud hud() {
        return hamlet.game.gameplay.hud();
    }

    private DialogueBox box() {
        return (DialogueBox) hud().ui().menu().orElseThrow();
    }
}
