package dev.colonnade.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Edge;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.simulation.EventBus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldShapeTest {
    private static final String OLD = """
            # A player's own note
            actions: [{type: digital, name: jump}, {type: analog, name: look}]
            contexts: [{name: gameplay, exclusive: true}]
            bindings:
              - type: trigger
                action: jump
                context: gameplay
                input: {deviceID: keyboard-0, type: keyboard, sourceKey: Space}
                options: {edgeMode: both, passthrough: true}
              - {type: trigger, action: jump, input: {deviceID: gamepad-1, type: gamepad, sourceKey: button-3}}
              - type: toggle
                action: jump
                input: {deviceID: mouse-0, type: mouse, sourceType: button, sourceKey: button-2}
                options: {onValue: false, offValue: true}
              - type: value
                action: look
                input: {deviceID: gamepad-0, type: gamepad, sourceType: axis, sourceKey: axis-2, options: {}}
                options: {deadzone: 0.1, min: -.inf, max: .inf, emitOnChange: true, onValue: 1, offValue: 0}
              - {type: value, action: look, input: {deviceID: mouse-0, type: mouse, sourceKey: 'absolute:y'}}
              - type: value
                action: look
                input: {deviceID: mouse-0, type: mouse, sourceType: position, sourceKey: 'relative:x'}
                options: {scale: 0.5, invert: true, offset: 0, min: -.inf, max: .inf}
            """;
    private static final List<Binding> CONVERTED = List.of(
            Binding.trigger("jump", Key.SPACE).withEdge(Edge.BOTH).in("gameplay"),
            Binding.trigger("jump", GamepadButton.NORTH.on(1)),
            Binding.toggle("jump", MouseButton.RIGHT).withValues(0, 1),
            Binding.value("look", GamepadAxis.RIGHT_X.on(0)).withDeadZone(0.1f),
            Binding.value("look", MouseAxis.POSITION_Y),
            Binding.delta("look", MouseAxis.MOVEMENT_X).withScale(0.5f).inverted());

    private final InputRouter router = new InputRouter(new EventBus());
    private final Path folder;
    private final Path file;

    OldShapeTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        file = Files.writeString(folder.resolve("keys.yaml"), OLD);
    }

    @Test
    void aPlayersFileIsConvertedOnceWithABackup() {
        InputRouter later = new InputRouter(new EventBus());

        BindingsFile.load(router, file);
        BindingsFile.load(later, file);

        assertThat(router.config().bindings()).isEqualTo(CONVERTED);
        assertThat(later.config()).isEqualTo(router.config());
        assertThat(file).content().startsWith("formatVersion: 1").doesNotContain("inf");
        assertThat(folder.resolve("keys.yaml.bak")).hasContent(OLD);
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void anEarlierBackupIsKept() throws IOException {
        Path earlier = Files.writeString(folder.resolve("keys.yaml.bak"), "earlier");

        BindingsFile.load(router, file);

        assertThat(earlier).hasContent("earlier");
        assertThat(folder.resolve("keys.yaml.bak2")).hasContent(OLD);
    }

    @Test
    void aFileThatCannotBeBackedUpLoadsAndIsLeftAsItIs() throws IOException {
        Path longestName = Files.move(file, folder.resolve("k".repeat(255)));

        BindingsFile.load(router, longestName);

        assertThat(router.config().bindings()).isEqualTo(CONVERTED);
        assertThat(longestName).hasContent(OLD);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void anAssetIsConvertedOnlyInMemory() {
        BindingsFile.load(router, AssetRoots.folder(folder).asset("keys.yaml"));

        assertThat(router.config().bindings()).isEqualTo(CONVERTED);
        assertThat(file).hasContent(OLD);
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
