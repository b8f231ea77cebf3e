package dev.colonnade.gameplay.ui;

import static dev.colonnade.input.GamepadButton.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.*;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.mesh.Texture;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DevicesTest {
    @AutoClose
    private final Engine engine =
            Engine.builder(Simulation.builder("ui")).display(Display.NONE).open();

    private final Ui ui = new Ui(engine);
    private final Hands hands = new Hands(engine);
    private final List<String> clicked = new ArrayList<>();

    @Test
    void keysAndAGamepadMoveTheFocusByPlace() {
        menu(
                Panel.row(button("a"), button("b")),
                Panel.row(button("c"), button("d")),
                button("off").setEnabled(false),
                button("e"));

        hands.tap(
                Key.ENTER,
                Key.ARROW_RIGHT,
                Key.ARROW_DOWN,
                Key.SPACE,
                DPAD_LEFT,
                SOUTH,
                DPAD_DOWN,
                SOUTH,
                DPAD_DOWN,
                SOUTH);
        hands.tap(Key.TAB, Key.ENTER);
        hands.chord(Key.SHIFT_LEFT, Key.TAB, Key.TAB, Key.ENTER);

        assertThat(clicked).containsExactly("a", "d", "c", "e", "a", "b", "e");
    }

    @Test
    void aLongTextAboveAButtonIsReadFromItsStartByGamepad() {
        Label text = new Label("A line of the credits\n".repeat(100));
        menu(text, button("agree"), button("decline"));
        engine.fixedFrame();
        float start = text.bounds().y();
        assertThat(start).isPositive();

        hands.tap(DPAD_DOWN, DPAD_DOWN, GamepadButton.DPAD_UP);
        assertThat(text.bounds().y()).isEqualTo(start - Scroller.STEP);
        hands.tap(GamepadButton.RIGHT_BUMPER);
        assertThat(text.bounds().y()).isBetween(start - 720, start - 600);

        hands.set(DPAD_DOWN, true);
        hands.await(10);
        hands.tap(SOUTH);
        assertThat(clicked).containsExactly("decline");
    }

    @Test
    void aHeldStickRepeatsToTheEndOfAListAndKeepsTheFocusInView() {
        ScrollList list = list(40);
        menu(list);

        hands.devices.gamepadAxis(0, GamepadAxis.LEFT_Y, 1);
        hands.await(0.3);
        assertThat(focus()).isEqualTo("1");
        hands.await(5);

        assertThat(focus()).isEqualTo("39");
        assertThat(ui.focused().orElseThrow().bounds().bottom())
                .isCloseTo(list.bounds().bottom(), within(0.01f));
    }

    @Test
    void aScrolledListIsLeftAndEnteredAtItsEdges() {
        menu(button("top"), list(40), button("end"));

        IntStream.range(0, 41).forEach(_ -> hands.tap(DPAD_DOWN));
        assertThat(focus()).isEqualTo("end");
        hands.tap(DPAD_UP);
        assertThat(focus()).isEqualTo("39");
        hands.tap(LEFT_BUMPER);
        assertThat(focus()).isEqualTo("34");
    }

    @Test
    void aListOfTextIsScrolledByKeysTheWheelAndItsBar() {
        Label first = new Label("line\n".repeat(80));
        ScrollList list = new ScrollList(first);
        menu(list.size(300, 200), button("ok"));
        Rect box = list.bounds();

        hands.tap(DPAD_DOWN);
        hands.point(box.centerX(), box.centerY());
        hands.devices.wheel(0, -2);
        engine.fixedFrame();
        assertThat(first.bounds().y()).isCloseTo(box.y() - 3 * 48, within(0.01f));

        hands.point(box.right() - 5, box.centerY());
        hands.set(MouseButton.LEFT, true);
        hands.point(0, 5000);
        hands.set(MouseButton.LEFT, false);
        assertThat(first.bounds().bottom()).isCloseTo(box.bottom(), within(0.01f));
        hands.tap(DPAD_DOWN);
        assertThat(focus()).isEqualTo("ok");
    }

    @Test
    void aClickNeedsThePressAndTheReleaseOnOneWidget() {
        Widget a = button("a");
        Widget b = button("b");
        menu(a, b);

        hands.point(b.bounds().centerX(), b.bounds().centerY());
        assertThat(focus()).isEqualTo("b");
        hands.set(MouseButton.LEFT, true);
        hands.point(a.bounds().centerX(), a.bounds().centerY());
        hands.set(MouseButton.LEFT, false);
        assertThat(clicked).isEmpty();

        hands.devices.mouseButton(MouseButton.LEFT, true);
        hands.set(MouseButton.LEFT, false);
        assertThat(clicked).containsExactly("a");
    }

    @Test
    void slidersChoicesAndTogglesTakeEachDevice() {
        List<Object> heard = new ArrayList<>();
        Slider slider = new Slider("", 0, 1, 0.1).onChange(heard::add);
        Choice choice = new Choice("", List.of("x", "y", "z")).onChange(heard::add);
        Toggle toggle = new Toggle("t").onChange(heard::add);
        menu(slider, choice, toggle);

        hands.tap(
                Key.ARROW_LEFT,
                Key.ARROW_RIGHT,
                DPAD_RIGHT,
                DPAD_RIGHT,
                DPAD_DOWN,
                DPAD_LEFT,
                SOUTH,
                DPAD_DOWN,
                Key.SPACE);
        hands.point(slider.bounds().x() + 14, slider.bounds().centerY());
        hands.set(MouseButton.LEFT, true);
        hands.point(5000, 0);
        hands.set(MouseButton.LEFT, false);
        hands.point(choice.bounds().x() + 16, choice.bounds().centerY());
        hands.tap(MouseButton.LEFT);
        hands.click(toggle);

        assertThat(heard).containsExactly(0.1, 0.2, 0.3, 2, 0, true, 0.0, 1.0, 2, false);
    }

    @Test
    void aMenuKeepsAllInputFromTheGameAndLeavesNothingStuck() {
        InputRouter input = engine.input();
        input.bind(
                Binding.trigger("walk", Key.W),
                Binding.trigger("jump", Key.SPACE),
                Binding.trigger("fire", MouseButton.LEFT),
                Binding.trigger("crouch", EAST),
                Binding.value("turn", GamepadAxis.RIGHT_X),
                Binding.delta("look", MouseAxis.MOVEMENT_X));
        hands.set(Key.W, true);
        Panel menu = menu(button("a"));
        assertThat(input.actions().isHeld("walk")).isFalse();
        assertThat(ui.wantsCursor()).isTrue();
        List<String> heard = new ArrayList<>();
        engine.bus().trace("action:*", event -> heard.add(event.toString()));

        hands.devices.mouseMovement(9, 9);
        hands.devices.gamepadAxis(0, GamepadAxis.RIGHT_X, 1);
        hands.tap(Key.SPACE, MouseButton.LEFT);
        hands.devices.gamepadAxis(0, GamepadAxis.RIGHT_X, 0);
        hands.set(EAST, true);
        hands.await(0.6);
        hands.set(EAST, false);
        hands.set(Key.W, false);

        assertThat(menu.isShown()).isFalse();
        assertThat(ui.wantsCursor()).isFalse();
        assertThat(heard).isEmpty();
        hands.set(Key.W, true);
        assertThat(heard).hasSize(1);
    }

    @Test
    void outsideAMenuOnlyAClickOnAButtonIsTaken() {
        Widget label = ui.add(new Label("Score").anchor(Anchor.TOP_LEFT, 0, 0));
        Widget button = ui.add(button("map"));
        engine.input().bind(Binding.trigger("fire", MouseButton.LEFT), Binding.trigger("fire", Key.ENTER));
        List<Object> fired = new ArrayList<>();
        engine.bus().trace("action:fire", fired::add);

        hands.click(button);
        assertThat(fired).isEmpty();
        hands.click(label);
        hands.tap(Key.ENTER);

        assertThat(fired).hasSize(2);
        assertThat(clicked).containsExactly("map");
    }

    @Test
    void menusStackAndPauseWithoutEndingTheGamesOwnPause() {
        Widget inner = ui.add(Panel.column(button("x")).hide(), Modal.MENU);
        Widget outer = ui.add(Panel.column(button("a"), button("b").onClick(inner::show)), Modal.MENU.withPauses(true));
        hands.tap(DPAD_DOWN, SOUTH);
        assertThat(focus()).isEqualTo("x");

        hands.tap(Key.ESCAPE);
        assertThat(focus()).isEqualTo("b");
        assertThat(engine.isPaused()).isTrue();
        hands.tap(Key.ESCAPE);
        assertThat(engine.isPaused()).isFalse();

        engine.pause();
        outer.show().hide();
        assertThat(engine.isPaused()).isTrue();
    }

    @Test
    void aConcealedOrRefusingUiDoesNotReact() {
        ui.add(Panel.column(button("a")), Modal.MENU.withPauses(true));
        ui.setAcceptsInput(false);
        hands.set(Key.ENTER, true);
        assertThat(engine.input().state().isHeld(Key.ENTER)).isFalse();
        ui.setAcceptsInput(true);
        hands.set(Key.ENTER, false);

        ui.setConcealed(true);
        hands.set(Key.ENTER, true);
        assertThat(engine.input().state().isHeld(Key.ENTER)).isTrue();
        assertThat(engine.isPaused()).isFalse();
        ui.setConcealed(false);
        hands.set(Key.ENTER, false);
        assertThat(clicked).isEmpty();

        hands.tap(Key.ENTER);
        assertThat(clicked).containsExactly("a");
    }

    @Test
    void aPromptFollowsTheDeviceAndRebinding() {
        Binding key = Binding.trigger("use", Key.E);
        engine.input().bind(Binding.trigger("use", NORTH), key);
        Prompt prompt = ui.add(new Prompt("use", "Open"));
        engine.fixedFrame();
        assertThat(prompt.key()).isEqualTo("E");

        hands.tap(SOUTH);
        assertThat(prompt.key()).isEqualTo("Y");
        engine.input().rebind(key, Key.PAGE_UP);
        hands.tap(Key.W);
        assertThat(prompt.key()).isEqualTo("Page Up");
    }

    @Test
    void aDialogShowsAPictureOnlyIfItHasAPortrait() {
        Dialog greeting = Dialog.of("Keeper", "Well?");
        var _ = ui.ask(greeting);
        var _ = ui.ask(greeting.withPortrait(Texture.ofPixels("keeper", 2, 2, Texture.Sampling.PLAIN)));
        engine.fixedFrame();
        assertThat(ui.widgets()).isNotEmpty().noneMatch(Image.class::isInstance);

        hands.tap(SOUTH);
        engine.fixedFrame();
        assertThat(ui.widgets()).filteredOn(Image.class::isInstance).hasSize(1);
    }

    @Test
    void dialogsComeInTurnAndAreCancelledWithTheMenus() {
        CompletableFuture<Integer> first =
                ui.ask(Dialog.of("Keeper", "Well?", "Yes", "No").withPauses(true));
        CompletableFuture<Integer> withdrawn = ui.ask(Dialog.of("", "Never mind"));
        CompletableFuture<Integer> third = ui.ask(Dialog.of("", "Go on"));
        CompletableFuture<Integer> fourth = ui.ask(Dialog.of("", "And then"));

        hands.tap(EAST, DPAD_DOWN, SOUTH);
        assertThat(first).isCompletedWithValue(1);
        assertThat(engine.isPaused()).isFalse();
        withdrawn.cancel(false);
        engine.fixedFrame();
        assertThat(ui.widgets())
                .anyMatch(
                        widget -> widget instanceof Label label && label.text().equals("Go on"));

        ui.closeMenus();
        assertThat(List.of(third, fourth)).allMatch(CompletableFuture::isCancelled);
        assertThat(ui.widgets()).isEmpty();
    }

    @Test
    void noticesLastTheirTimeFiveAtOnce() {
        IntStream.range(0, 6).forEach(number -> ui.notify(Notice.of("n" + number)));
        hands.await(2.4);
        assertThat(ui.notices()).hasSize(5);

        hands.await(0.2);
        assertThat(ui.notices()).extracting(Notice::text).containsExactly("n5");
    }

    private Panel menu(Widget... children) {
        Panel menu = ui.add(Panel.column(children), Modal.MENU);
        engine.fixedFrame();
        return menu;
    }

    private ScrollList list(int rows) {
        ScrollList list = new ScrollList();
        list.set(IntStream.range(0, rows).mapToObj(Integer::toString).toList(), this::button);
        return list;
    }

    private Widget button(String name) {
        return new Button(name, () -> clicked.add(name)).id(name);
    }

    private String focus() {
        return ui.focused().orElseThrow().id();
    }
}
