package dev.colonnade.gameplay.ui;

import static dev.colonnade.input.GamepadButton.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.*;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TextFieldTest {
    @AutoClose
    private final Engine engine =
            Engine.builder(Simulation.builder("ui")).display(Display.NONE).open();

    private final Ui ui = new Ui(engine);
    private final Hands hands = new Hands(engine);
    private final List<String> submitted = new ArrayList<>();
    private final TextField field = new TextField("Name").onSubmit(submitted::add);

    @Test
    void keysMoveSelectAndErase() {
        ui.add(field, Modal.MENU);
        hands.type("one two three");
        hands.chord(Key.CONTROL_LEFT, Key.ARROW_LEFT, Key.BACKSPACE);
        assertThat(field.value()).isEqualTo("one three");

        hands.chord(Key.SHIFT_LEFT, Key.END, Key.ARROW_LEFT);
        assertThat(field.selection()).isEqualTo("thre");
        hands.type("fiv");
        hands.tap(Key.HOME, Key.DELETE, Key.ENTER);
        hands.chord(Key.CONTROL_LEFT, Key.A);
        hands.tap(Key.BACKSPACE, Key.BACKSPACE, Key.ENTER);

        assertThat(submitted).containsExactly("ne five", "");
    }

    @Test
    void aCharacterIsNeverSplitAndTheLimitCountsCodePoints() {
        ui.add(field.maxLength(5), Modal.MENU);
        hands.type("a😀e\u0301\n𝄞z");
        assertThat(field.value()).isEqualTo("a😀e\u0301𝄞");

        hands.tap(Key.ARROW_LEFT, Key.BACKSPACE, Key.ARROW_LEFT, Key.DELETE);

        assertThat(field.value()).isEqualTo("a𝄞");
    }

    @Test
    void aHeldKeyRepeatsAfterADelay() {
        ui.add(field.set("x".repeat(100)), Modal.MENU);
        hands.set(Key.BACKSPACE, true);
        hands.await(0.3);
        assertThat(field.value()).hasSize(99);

        hands.await(1);
        hands.set(Key.BACKSPACE, false);
        String left = field.value();
        hands.await(1);

        assertThat(field.value()).isEqualTo(left).hasSizeBetween(85, 90);
    }

    @Test
    void outsideAMenuItHasTheKeyboardFromAClickUntilEnter() {
        engine.input().bind(Binding.trigger("walk", Key.W));
        ui.add(field.set("ab"));
        hands.click(field);
        hands.tap(Key.END);
        hands.devices.typed('w');
        hands.set(Key.W, true);
        assertThat(engine.input().actions().isHeld("walk")).isFalse();
        assertThat(engine.input().state().typedText()).isEmpty();

        hands.set(Key.W, false);
        hands.tap(Key.ENTER);
        hands.set(Key.W, true);

        assertThat(submitted).containsExactly("abw");
        assertThat(engine.input().actions().isHeld("walk")).isTrue();
    }

    @Test
    void aDragSelects() {
        TextField bare = ui.add(new TextField("").set("word"), Modal.MENU);
        hands.point(bare.bounds().right() - 20, bare.bounds().centerY());
        hands.set(MouseButton.LEFT, true);
        hands.point(0, 0);
        hands.set(MouseButton.LEFT, false);

        assertThat(bare.selection()).isEqualTo("word");
    }

    @Test
    void aGamepadTypesOnTheScreensKeyboardAndMayCancel() {
        ui.add(field, Modal.MENU);
        hands.tap(SOUTH, SOUTH, EAST);
        assertThat(field.value()).isEmpty();

        hands.tap(SOUTH, SOUTH, DPAD_RIGHT, SOUTH, WEST, DPAD_DOWN, SOUTH);
        hands.tap(DPAD_LEFT, DPAD_DOWN, DPAD_DOWN, SOUTH, DPAD_UP, LEFT_BUMPER, SOUTH);
        hands.tap(DPAD_DOWN, DPAD_RIGHT, DPAD_RIGHT, DPAD_RIGHT, DPAD_RIGHT, SOUTH);

        assertThat(submitted).containsExactly("qZs");
        assertThat(field.hasFocus()).isTrue();
    }
}
