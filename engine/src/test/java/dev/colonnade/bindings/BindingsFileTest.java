package dev.colonnade.bindings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.input.Action;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Edge;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import dev.colonnade.simulation.EventBus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsFileTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    private final InputRouter saved = new InputRouter(new EventBus());
    private final InputRouter loaded = new InputRouter(new EventBus());
    private final Path folder;
    private final Path file;

    BindingsFileTest(@TempDir Path folder) {
        this.folder = folder;
        file = folder.resolve("keys.yaml");
    }

    @Test
    void anActionThatIsNewerThanTheFileIsWarnedOfAndOneThatThePlayerUnboundIsNot() {
        saved.declare(Action.digital("crouch"));
        saved.bind(Binding.trigger("jump", Key.J));
        BindingsFile.save(saved, file);
        loaded.bind(
                Binding.trigger("jump", Key.SPACE), Binding.trigger("crouch", Key.C), Binding.trigger("dash", Key.X));

        BindingsFile.load(loaded, file);

        assertThat(warnings.messages())
                .containsExactly(file + ": does not name the actions [dash], which now have no bindings");
    }

    @Test
    void everySourceComesBack() {
        Stream.of(Key.values(), MouseButton.values(), MouseAxis.values(), GamepadButton.values(), GamepadAxis.values())
                .<Source>flatMap(Stream::of)
                .forEach(source -> saved.bind(Binding.trigger("any", source)));
        saved.bind(
                Binding.trigger("any", GamepadButton.NORTH.on(0)), Binding.trigger("any", GamepadAxis.LEFT_Y.on(15)));

        assertComesBack();
    }

    @Test
    void everyOptionComesBack() {
        saved.declare(Action.analog("unbound"));
        saved.declare(InputContext.exclusive("car"), InputContext.stacking("map"));
        saved.bind(
                Binding.trigger("brake", GamepadAxis.LEFT_Y)
                        .withEdge(Edge.BOTH)
                        .withThreshold(-0.3f)
                        .in("car"),
                Binding.toggle("gear", Key.G)
                        .withThreshold(0.7f)
                        .withInitialState(true)
                        .withValues(2, -1),
                Binding.value("steer", GamepadAxis.LEFT_X)
                        .withScale(1e-7f)
                        .withOffset(0.1f)
                        .inverted()
                        .withDeadZone(0.2f),
                Binding.value("steer", Key.D).withMin(-Float.MAX_VALUE).withMax(1 / 3f),
                Binding.delta("zoom", MouseAxis.WHEEL_Y)
                        .withScale(3e10f)
                        .inverted()
                        .in("map"));

        assertComesBack();
    }

    @Test
    void aRouterWithNothingComesBack() {
        assertComesBack();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no",
                "null",
                "~",
                "010",
                "1.10",
                "1e3",
                "<<",
                "a: b",
                "- a",
                "#a",
                "[a, b]",
                "{a}",
                "!a",
                "&a",
                "%a",
                "'",
                "\"",
                "\\n",
                " a ",
                "a\nb",
                "a\r\tb",
                "a\0",
                "a\u0085\u2028\uFEFF\uFFFF",
                "跳ぶ",
                "🎮",
                "𠀀",
                "---",
                "?"
            })
    void aNameStaysAsItIsWhateverItLooksLike(String name) {
        saved.declare(InputContext.stacking(name));
        saved.bind(Binding.trigger(name, saved.addReader(name, _ -> 0)).in(name));
        loaded.addReader(name, _ -> 0);

        assertComesBack();
    }

    @Test
    void aFileWithoutAVersionLoadsReplacesTheBindingsAndIsNotRewritten() throws IOException {
        String text = """
                contexts: [{name: gameplay, exclusive: true}]
                bindings:
                  - kind: trigger
                    action: jump
                    context: gameplay
                    input: { device: { type: 'keyboard', index: 0 }, sourceType: 'key', sourceKey: 'Space' }
                    options: { edge: 'falling', preventDefault: true }
                  - {kind: trigger, action: jump, input: {device: {type: gamepad, index: 1}, sourceType: button, sourceKey: 0}}
                """.replace("\n", "\r\n");
        Files.writeString(file, text, UTF_16);
        loaded.bind(Binding.trigger("jump", Key.J));

        BindingsFile.load(loaded, file);

        assertThat(loaded.config().bindings())
                .containsExactly(
                        Binding.trigger("jump", Key.SPACE)
                                .withEdge(Edge.FALLING)
                                .in("gameplay"),
                        Binding.trigger("jump", GamepadButton.SOUTH.on(1)));
        assertThat(file).content(UTF_16).isEqualTo(text);
        assertThat(folder.toFile().list()).containsExactly("keys.yaml");
    }

    @Test
    void savingMakesTheFolderAndLeavesNothingElseInIt() {
        Path deep = folder.resolve("a/b/keys.yaml");

        BindingsFile.save(saved, deep);
        BindingsFile.save(saved, deep);

        assertThat(folder.resolve("a/b").toFile().list()).containsExactly("keys.yaml");
    }

    @Test
    void savingNeverWritesIntoTheOldFile() throws IOException {
        Path old = Files.createLink(folder.resolve("old"), Files.writeString(file, "old"));

        assertComesBack();

        assertThat(old).hasContent("old");
    }

    @Test
    void aFailedSaveNamesTheFileAndLeavesNoDraft() throws IOException {
        Files.createDirectories(file.resolve("inside"));

        assertThatThrownBy(() -> BindingsFile.save(saved, file))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith(file + ": the bindings cannot be saved");
        assertThat(folder.toFile().list()).containsExactly("keys.yaml");
    }

    @Test
    void aLinkIsFollowedAndStaysALink(@TempDir Path elsewhere) throws IOException {
        Path target = Files.createFile(elsewhere.resolve("shared.yaml"));
        Files.createSymbolicLink(file, target);
        saved.bind(Binding.trigger("jump", Key.J));

        assertComesBack();

        assertThat(file).isSymbolicLink();
        assertThat(target).content().contains("KeyJ");
    }

    private void assertComesBack() {
        BindingsFile.save(saved, file);
        BindingsFile.load(loaded, file);
        assertThat(loaded.config()).isEqualTo(saved.config());
    }
}
