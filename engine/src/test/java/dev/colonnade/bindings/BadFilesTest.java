package dev.colonnade.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.asset.AssetException;
import dev.colonnade.input.Binding;
import dev.colonnade.input.InputConfig;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.EventBus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFilesTest {
    private final InputRouter router = new InputRouter(new EventBus());
    private final Path file;

    BadFilesTest(@TempDir Path folder) {
        file = folder.resolve("keys.yaml");
        router.declare(InputContext.exclusive("walking"));
        router.bind(Binding.trigger("jump", Key.SPACE), Binding.value("run", Key.W));
    }

    @Test
    void allErrorsAreListedWithTheirPlaces() throws IOException {
        assertThat(errorsOf("""
                        actions: [{name: wave, type: digital}]
                        bindings:
                          - {kind: trigger, action: wave, input: {device: {type: keyboard}, sourceType: key, sourceKey: KeyQ}}
                          - kind: trigger
                            action: jmup
                            context: walkng
                            input: {device: {type: keyboard}, sourceType: key, sourceKey: Spcae}
                            options: {egde: both, threshold: 0}
                          - kind: value
                            action: jump
                            input: {reader: pedal}
                            options: {scale: much}
                        """))
                .containsExactly(
                        "5:5: 'action' is not declared by the game or under 'actions'. Did you mean 'jump'?",
                        "6:5: 'context' is not declared by the game or under 'contexts'. Did you mean 'walking'?",
                        "7:56: 'sourceKey' is not a source of that type on that device. Did you mean 'Space'?",
                        "8:15: unknown key 'egde'. Did you mean 'edge'?",
                        "8:27: 'threshold' is refused. The threshold cannot be 0, which a source at rest has reached",
                        "10:5: 'action' is refused. The action 'jump' is digital, and this binding gives it numbers."
                                + " Declare the action as analog before anything is bound to it, or bind a trigger.",
                        "11:5: 'input' is refused. There is no custom reader 'pedal'. Add it to the router first.",
                        "12:15: 'scale' must be a number, such as 1.5, not 'much'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                                          | 'bindings' is required
            bindings:                                                   | 'bindings' is required
            bindings: [                                                 | not valid YAML
            just text                                                   | the file must be a mapping
            bindings: [jump]                                            | 'bindings' must be a mapping
            {formatVersion: 2, chords: []}                              | is 2, and this game reads only version 1
            {formatVersion: new, bindings: []}                          | must be a whole number
            {bindings: [], actions: [{name: jump, type: analog}]}       | already declared as digital
            {bindings: [], actions: [{name: jump, type: digtal}]}       | Did you mean 'digital'?
            {bindings: [], actions: [{name: 'a*', type: digital}]}      | cannot contain '*'
            {bindings: [], contexts: [{name: walking, exclusive: no}]}  | already declared as exclusive
            {bindings: [], contexts: [{name: walking}]}                 | 'exclusive' is required
            """)
    void aFaultOfTheFileGivesOneError(String text, String error) throws IOException {
        assertThat(errorsOf(text)).singleElement().asString().contains(error);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            kind: trigger | device: {type: keyboard}, sourceType: key, sourceKey: w              | ""             | Did you mean 'KeyW'?
            kind: trigger | device: {type: keyboard}, sourceType: key, sourceKey: 1              | ""             | Did you mean 'Digit1'?
            kind: trigger | device: {type: keyboard}, sourceType: key, sourceKey: Up             | ""             | Did you mean 'ArrowUp'?
            kind: trigger | device: {type: keyboard}, sourceType: key, sourceKey: Shift          | ""             | Did you mean 'ShiftLeft'?
            kind: valeu   | device: {type: mouse}, sourceType: button, sourceKey: 0              | scale: 2       | Did you mean 'value'?
            kind: value   | device: {type: mouse}, sourceType: wheel, sourceKey: y               | scale: 2       | Use a delta binding
            kind: delta   | device: {type: gamepad}, sourceType: axis, sourceKey: 0              | scale: 2       | Use a value binding
            kind: value   | device: {type: mouse}, sourceType: button, sourceKey: 0              | min: 1, max: 0 | No number lies between
            kind: value   | device: {type: mouse}, sourceType: button, sourceKey: 0              | min: .inf      | must be a number
            kind: trigger | device: {type: mouse}, sourceType: button, sourceKey: 0              | threshold: 2   | never reached
            kind: trigger | device: {type: mouse}, sourceType: button, sourceKey: 0              | scale: 2       | unknown key 'scale'
            kind: trigger | device: {type: mouse}, sourceType: axis, sourceKey: 0                | ""             | button, position, movement, wheel
            kind: trigger | device: {type: gamepda}, sourceType: axis, sourceKey: 0              | ""             | Did you mean 'gamepad'?
            kind: trigger | device: {type: gamepad, index: 16}, sourceType: axis, sourceKey: 0   | ""             | from 0 to 15, not 16
            kind: trigger | device: {type: keyboard, index: 1}, sourceType: key, sourceKey: KeyA | ""             | must be 0, not 1
            kind: trigger | device: keyboard, sourceType: key, sourceKey: KeyA                   | ""             | must be a mapping
            kind: trigger | reader: pedal                                                        | ""             | no custom reader
            type: trigger | deviceID: pad, type: gamepad, sourceKey: button-0                    | ""             | such as keyboard-0
            type: trigger | deviceID: mouse-0, type: gamepad, sourceKey: button-0                | ""             | not that of the 'deviceID'
            type: trigger | deviceID: gamepad-0, sourceType: axis, sourceKey: button-0           | ""             | 'sourceKey' is not a source
            """)
    void aFaultOfABindingGivesOneError(String kind, String input, String options, String error) throws IOException {
        assertThat(errorsOf(
                        "bindings: [{%s, action: run, input: {%s}, options: {%s}}]".formatted(kind, input, options)))
                .singleElement()
                .asString()
                .contains(error);
    }

    @Test
    void tooManyEntriesAreRefusedUnread() throws IOException {
        assertThat(errorsOf("bindings:\n" + "- {}\n".repeat(InputConfig.MAX_ITEMS + 1)))
                .containsExactly("1:1: 'bindings' has 10001 entries, and the limit is 10000");
    }

    @Test
    void aMissingFileOrAFolderIsNamed() throws IOException {
        assertThatThrownBy(() -> BindingsFile.load(router, file)).hasMessage(file + ": no such file");
        Files.createDirectory(file);
        assertThatThrownBy(() -> BindingsFile.load(router, file)).hasMessage(file + ": is a folder, not a file");
    }

    /** Also checks that each error names the file, and that neither the router nor the folder changes. */
    private List<String> errorsOf(String text) throws IOException {
        Files.writeString(file, text);
        InputConfig before = router.config();

        AssetException refusal = catchThrowableOfType(AssetException.class, () -> BindingsFile.load(router, file));

        assertThat(router.config()).isEqualTo(before);
        assertThat(file).hasContent(text);
        assertThat(file.resolveSibling("").toFile().list()).containsExactly("keys.yaml");
        List<String> errors = String.valueOf(refusal.getMessage()).lines().toList();
        assertThat(errors).allMatch(error -> error.startsWith(file + ":"));
        return errors.stream().map(error -> error.replace(file + ":", "")).toList();
    }
}
