package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.simulation.EventBus;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The keyboard and the mouse of a real window, worked by xdotool. */
class DevicesTest {
    private final String title =
            "Colonnade devices test " + ProcessHandle.current().pid();
    private final HeardInput heard = new HeardInput();
    private Desktop desktop;

    @RegisterExtension
    final Stage stage = new Stage(new RenderOptions(title, 200, 100, true, true));

    @BeforeEach
    void listen() throws IOException {
        desktop = new Desktop(title);
        desktop.xdotool("windowmove WINDOW 50 50 mousemove 400 400");
        desktop.setFocused(true);
        stage.pollUntil("the window has the focus", stage.window()::isFocused);
        stage.window().setInput(heard);
        stage.window().poll();
    }

    @AfterEach
    void letGo() throws IOException {
        if (desktop != null) {
            desktop.xdotool("keyup w mouseup 1");
            desktop.close();
        }
    }

    @Test
    void keysGoDownAndUpInOrderEvenWithinOnePoll() throws IOException {
        act("key w Up Escape space 7");
        assertThat(String.join(" ", heard.events))
                .isEqualTo("+W -W +ARROW_UP -ARROW_UP +ESCAPE -ESCAPE +SPACE -SPACE +DIGIT_7 -DIGIT_7");
    }

    @Test
    void textHasWhatShiftMakesOfAKeyAndNoControlKeys() throws IOException {
        act("key H i Return exclam");
        assertThat(heard.text).hasToString("Hi!");
    }

    @Test
    void aHeldKeyRepeatsAsTextButGoesDownOnce() throws IOException {
        desktop.xdotool("keydown w");
        stage.pollUntil("the key repeats", () -> heard.text.length() >= 3);
        assertThat(heard.events).containsExactly("+W");
    }

    @Test
    void buttonsAndTheWheelHaveTheirNamesAndSigns() throws IOException {
        act("mousemove 60 60 click 1 click 2 click 3 click 8 click 9 click 4 click 5 click 7");
        assertThat(String.join(" ", heard.events))
                .isEqualTo("+LEFT -LEFT +MIDDLE -MIDDLE +RIGHT -RIGHT +BACK -BACK +FORWARD -FORWARD"
                        + " wheel 0.0 1.0 wheel 0.0 -1.0 wheel -1.0 0.0");
    }

    @Test
    void enteringTheWindowIsNoMovement() throws IOException {
        act("mousemove 60 70");
        assertThat(heard.position).containsExactly(10, 20);
        assertThat(heard.movement).containsExactly(0, 0);

        act("mousemove 65 67 mousemove 400 400 mousemove 240 140 mousemove 241 141");
        assertThat(heard.position).containsExactly(191, 91);
        assertThat(heard.movement).containsExactly(6, -2);
    }

    @Test
    void aCapturedMouseMovesWithoutBoundAndNeverJumps() throws IOException {
        act("mousemove 60 70");
        stage.window().setCursorCaptured(true);
        assertThat(stage.window().isCursorCaptured()).isTrue();
        act("sleep 0");
        assertThat(heard.movement).containsExactly(0, 0);

        act("mousemove_relative 300 0 mousemove_relative 300 7");
        assertThat(heard.movement).containsExactly(600, 7);
        assertThat(heard.position).containsExactly(10, 20);

        desktop.setFocused(false);
        stage.pollUntil("the focus is gone", () -> heard.events.contains("focus lost"));
        desktop.setFocused(true);
        act("sleep 0");
        stage.window().setCursorCaptured(false);
        act("sleep 0");
        act("mousemove_relative 1 1");
        assertThat(heard.movement).containsExactly(601, 8);
        assertThat(heard.position).containsExactly(11, 21);
    }

    @Test
    void whatIsHeldWhenTheFocusGoesIsReleasedOnce() throws IOException {
        InputRouter router = new InputRouter(new EventBus());
        DeviceState state = router.state();
        List<String> releases = new ArrayList<>();
        Runnable frame = () -> {
            router.route();
            if (state.wasReleased(Key.W)) {
                releases.add("key");
            }
            if (state.wasReleased(MouseButton.LEFT)) {
                releases.add("button");
            }
        };
        stage.window().setInput(router.devices());
        desktop.xdotool("mousemove 60 60 keydown w mousedown 1");
        stage.pollUntil("both are held", frame, () -> state.isHeld(Key.W) && state.isHeld(MouseButton.LEFT));

        desktop.setFocused(false);
        stage.pollUntil("the focus is gone", frame, () -> !state.isHeld(Key.W));
        assertThat(stage.window().isFocused()).isFalse();
        assertThat(releases).containsExactly("key", "button");

        desktop.xdotool("keyup w mouseup 1");
        desktop.setFocused(true);
        desktop.xdotool("key a");
        stage.pollUntil("keys work again", frame, () -> state.wasReleased(Key.A));
        assertThat(releases).containsExactly("key", "button");
    }

    @Test
    void aChangeOfModeIsNoMovement() throws IOException {
        act("mousemove 60 70");
        stage.window().setMode(WindowMode.BORDERLESS);
        act("sleep 0");
        act("mousemove_relative 1 1");
        assertThat(heard.position).containsExactly(61, 71);
        assertThat(heard.movement).containsExactly(1, 1);
    }

    @Test
    void anInputThatIsReplacedIsReleasedAndHearsNoMore() throws IOException {
        HeardInput first = new HeardInput();
        stage.window().setInput(first);
        stage.window().setInput(heard);
        heard.events.clear();
        act("key a");
        assertThat(first.events).containsExactly("focus lost");
        assertThat(heard.events).containsExactly("+A", "-A");
    }

    @Test
    void pollingAMovingMouseMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = Long.MAX_VALUE;
        // LWJGL allocates in each native call until the JIT compiler has optimised it.
        for (int round = 0; round < 1000 && bytes > 0; round++) {
            bytes = 0;
            for (int i = 0; i < 100; i++) {
                desktop.moveCursor(i, 50);
                long before = threads.getCurrentThreadAllocatedBytes();
                stage.window().poll();
                bytes += threads.getCurrentThreadAllocatedBytes() - before;
            }
        }
        assertThat(heard.position).containsExactly(99, 50);
        assertThat(bytes).isZero();
    }

    /** Runs xdotool and then a marker key, and polls until that has arrived. */
    private void act(String arguments) throws IOException {
        desktop.xdotool(arguments);
        desktop.xdotool("key Pause");
        stage.pollUntil("'" + arguments + "' has arrived", () -> heard.events.contains("-PAUSE"));
        heard.events.removeAll(List.of("+PAUSE", "-PAUSE"));
    }
}
