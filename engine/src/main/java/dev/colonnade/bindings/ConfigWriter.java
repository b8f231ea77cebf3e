package dev.colonnade.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.input.Action;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeltaBinding;
import dev.colonnade.input.InputConfig;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.Source;
import dev.colonnade.input.ToggleBinding;
import dev.colonnade.input.TriggerBinding;
import dev.colonnade.input.ValueBinding;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes a configuration as YAML for players to edit. It shows every option, so that they can see what there is. */
final class ConfigWriter {
    static final int VERSION = 1;

    private ConfigWriter() {}

    static byte[] write(InputConfig config) {
        String text = "formatVersion: " + VERSION + "\n"
                + list("actions", config.actions(), ConfigWriter::action)
                + list("contexts", config.contexts(), ConfigWriter::context)
                + list("bindings", config.bindings(), ConfigWriter::binding);
        return text.getBytes(UTF_8);
    }

    private static <T> String list(String key, List<T> items, Function<T, String> writer) {
        return items.isEmpty()
                ? key + ": []\n"
                : items.stream().map(writer).collect(Collectors.joining("\n  - ", key + ":\n  - ", "\n"));
    }

    private static String action(Action action) {
        return "{name: %s, type: %s}".formatted(quoted(action.name()), word(action.type()));
    }

    private static String context(InputContext context) {
        return "{name: %s, exclusive: %s}".formatted(quoted(context.name()), context.isExclusive());
    }

    private static String binding(Binding binding) {
        return String.join(
                "\n    ",
                "kind: " + kind(binding),
                "action: " + quoted(binding.action()),
                "context: " + quoted(binding.context()),
                "input: {" + input(binding.source()) + "}",
                "options: {" + options(binding) + "}");
    }

    private static String kind(Binding binding) {
        return switch (binding) {
            case TriggerBinding _ -> "trigger";
            case ToggleBinding _ -> "toggle";
            case ValueBinding _ -> "value";
            case DeltaBinding _ -> "delta";
        };
    }

    private static String input(Source source) {
        if (source instanceof Source.Custom custom) {
            return "reader: " + quoted(custom.name());
        }
        String device = word(source.deviceType().orElseThrow())
                + (source instanceof Source.OnGamepad pad ? ", index: " + pad.gamepad() : "");
        SourceName name = SourceName.of(source);
        return "device: {type: %s}, sourceType: %s, sourceKey: %s".formatted(device, name.type(), quoted(name.key()));
    }

    private static String options(Binding binding) {
        return switch (binding) {
            case TriggerBinding trigger ->
                "edge: %s, threshold: %s".formatted(word(trigger.edge()), trigger.threshold());
            case ToggleBinding toggle ->
                "threshold: %s, initialState: %s, onValue: %s, offValue: %s"
                        .formatted(toggle.threshold(), toggle.initialState(), toggle.onValue(), toggle.offValue());
            case ValueBinding value ->
                "scale: %s, offset: %s, invert: %s, deadzone: %s"
                                .formatted(value.scale(), value.offset(), value.isInverted(), value.deadZone())
                        + bound("min", value.min())
                        + bound("max", value.max());
            case DeltaBinding delta -> "scale: %s, invert: %s".formatted(delta.scale(), delta.isInverted());
        };
    }

    private static String bound(String key, float value) {
        return Float.isFinite(value) ? ", " + key + ": " + value : "";
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** A double-quoted scalar, which is text to every YAML reader whatever it spells. */
    private static String quoted(String text) {
        return text.codePoints().mapToObj(ConfigWriter::escaped).collect(Collectors.joining("", "\"", "\""));
    }

    private static String escaped(int letter) {
        if (letter == '"' || letter == '\\') {
            return "\\" + Character.toString(letter);
        }
        boolean isPrintable = (letter >= ' ' && letter <= '~') || Character.isLetterOrDigit(letter);
        return isPrintable ? Character.toString(letter) : "\\U%08X".formatted(letter);
    }
}
