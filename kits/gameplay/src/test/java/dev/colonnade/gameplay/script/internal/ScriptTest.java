package dev.colonnade.gameplay.script.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.hud.Warnings;
import dev.colonnade.gameplay.script.ActionRunView;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptTest {
    @TempDir
    Path folder;

    private static List<String> signals(TestGame game) {
        List<String> heard = new ArrayList<>();
        game.engine.bus().on(ActionRunView.class, run -> heard.add(run.name() + "@" + run.eventTick()));
        return heard;
    }

    private List<String> findings(String yaml) {
        return TestGame.read(folder, yaml).check().stream()
                .map(finding -> finding.where().line() + ": " + finding.message())
                .toList();
    }

    @Test
    void actionsRunInOrderAndAWaitInACalledScriptHoldsUpTheCaller() {
        try (TestGame game = TestGame.open(folder, """
                scripts:
                  main: [{do: signal, name: a}, {do: run, name: inner}, {do: signal, name: d}]
                  inner: [{do: signal, name: b}, {do: wait, value: 0.5}, {do: signal, name: c}]
                """)) {
            List<String> heard = signals(game);
            game.gameplay.scripts().run("main");
            game.frames(40);
            assertThat(heard).containsExactly("a@0", "b@0", "c@30", "d@30");
        }
    }

    @Test
    void aWaitingScriptRollsBackAndIsSaved() {
        try (TestGame game =
                TestGame.open(folder, "scripts: {main: [{do: wait, value: 0.5}, {do: signal, name: late}]}")) {
            game.gameplay.scripts().run("main");
            game.frames(10);
            game.engine.saves().save("mid").join();
            game.frames(30);
            long hash = game.simulation().stateHash();

            List<String> heard = signals(game);
            game.engine.saves().load("mid").join();
            game.frames(30);
            assertThat(heard).containsExactly("late@30");
            assertThat(game.simulation().stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aHotkeyRunsOutsideVerbsWhilePausedAndKeepsTheOthersForTheNextStep() {
        try (TestGame game =
                TestGame.open(folder, "hotkeys: {ping: [{do: signal, name: inside}, {do: notify, value: Hello}]}")) {
            List<String> heard = signals(game);
            game.gameplay.scripts().on(Verb.NOTIFY, action -> heard.add(action.value()));
            game.engine.input().bind(Binding.trigger("ping", Key.P));
            game.engine.pause();
            game.press(Key.P, 1);
            assertThat(heard).containsExactly("Hello");

            game.engine.resume();
            game.frames(1);
            assertThat(heard).containsExactly("Hello", "inside@0");
        }
    }

    @Test
    void aUsualHotkeyHasItsKeyAndAnUnboundOneWarns() {
        try (Warnings warnings = new Warnings();
                TestGame game = TestGame.open(
                        folder, "hotkeys:\n  menu: {do: signal, name: menu}\n  map: {do: signal, name: map}")) {
            List<String> heard = signals(game);
            game.press(Key.ESCAPE, 1);
            assertThat(heard).containsExactly("menu@1");
            assertThat(warnings.messages)
                    .singleElement()
                    .asString()
                    .contains("game.yaml:3:3: no key or button is bound to the hotkey 'map'");
        }
    }

    @Test
    void anOutsideVerbAfterAWaitIsCarriedOutOnceUnderRollback() {
        try (TestGame game =
                TestGame.open(folder, "scripts: {main: [{do: wait, value: 0.1}, {do: notify, value: Late}]}")) {
            List<String> heard = new ArrayList<>();
            game.gameplay.scripts().on(Verb.NOTIFY, action -> heard.add(action.value()));
            History history = game.simulation().keepHistory(4);
            game.engine.onStep(_ -> history.rollBack(history.steps()));
            game.gameplay.scripts().run("main");
            game.frames(20);
            assertThat(heard).containsExactly("Late");
        }
    }

    @Test
    void mistakesNameTheirLines() {
        assertThat(findings("""
                scripts:
                  open:
                    - {do: run, name: opne}
                    - {do: wait, value: soon}
                    - {do: playShot}
                    - {do: next, name: x, object: y}
                    - {do: notify}
                """))
                .containsExactly(
                        "3: unknown script 'opne'. Did you mean 'open'?",
                        "4: 'wait' needs a 'value' that is a number of zero or more, not 'soon'",
                        "5: 'playShot' needs a 'name'",
                        "6: 'next' takes no 'name'",
                        "6: 'next' takes no 'object'",
                        "7: 'notify' needs a 'value'");
    }

    @Test
    void aScriptMayRunItselfOnlyAfterAWait() {
        assertThat(findings("""
                scripts:
                  ping: pong
                  pong: ping
                  tick: [{do: run, name: rest}, {do: run, name: tick}]
                  rest: {do: wait, value: 1}
                """))
                .containsExactly("3: the script 'ping' runs itself for ever. Put a 'wait' before this.");
    }

    @Test
    void aGameWithErrorsDoesNotStart() {
        assertThatThrownBy(() -> TestGame.open(folder, "scripts:\n  a: {do: playSound, name: bang}"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("game.yaml:2:3: unknown sound 'bang'");
    }

    @Test
    void scriptsThatMultiplyAreStopped() {
        List<ScriptConfig.Entry> library = new ArrayList<>();
        library.add(new ScriptConfig.Entry(Located.of("s0"), Script.of()));
        for (int i = 1; i <= 40; i++) {
            GameAction call = GameAction.of(Verb.RUN, "s" + (i - 1));
            library.add(new ScriptConfig.Entry(Located.of("s" + i), Script.of(call, call)));
        }
        ScriptIndex scripts = new ScriptIndex(new ScriptConfig(library, List.of()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scripts.untilWait(List.of(GameAction.of(Verb.RUN, "s40")), _ -> {}))
                .withMessageContaining("More than 100000 actions");
    }
}
