package dev.colonnade.bindings;

import dev.colonnade.input.Binding;
import dev.colonnade.input.DeltaBinding;
import dev.colonnade.input.Edge;
import dev.colonnade.input.ToggleBinding;
import dev.colonnade.input.TriggerBinding;
import dev.colonnade.input.ValueBinding;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Locale;
import java.util.function.BiFunction;

/** Sets the {@code options} of a binding one by one, so that each refusal points at its own key. */
final class OptionsReader<B extends Binding> {
    private final YamlMap options;
    private B binding;

    private OptionsReader(B binding, YamlMap options) {
        this.binding = binding;
        this.options = options;
    }

    static Binding read(Binding plain, YamlMap options, boolean hasOldShape) {
        options.unsupported("preventDefault");
        return switch (plain) {
            case TriggerBinding trigger -> trigger(trigger, options, hasOldShape);
            case ToggleBinding toggle -> toggle(toggle, options);
            case ValueBinding value -> value(value, options);
            case DeltaBinding delta -> delta(delta, options, hasOldShape);
        };
    }

    private static Binding trigger(TriggerBinding plain, YamlMap options, boolean hasOldShape) {
        if (hasOldShape) {
            options.unsupported("passthrough");
        }
        return new OptionsReader<>(plain, options)
                .set(hasOldShape ? "edgeMode" : "edge", (trigger, edge) -> trigger.withEdge(edge.choice(Edge.class)))
                .number("threshold", TriggerBinding::withThreshold)
                .binding;
    }

    private static Binding toggle(ToggleBinding plain, YamlMap options) {
        return new OptionsReader<>(plain, options)
                .number("threshold", ToggleBinding::withThreshold)
                .set("initialState", (toggle, state) -> toggle.withInitialState(state.flag()))
                .set("onValue", (toggle, on) -> toggle.withValues(numberOrFlag(on), toggle.offValue()))
                .set("offValue", (toggle, off) -> toggle.withValues(toggle.onValue(), numberOrFlag(off)))
                .binding;
    }

    private static Binding value(ValueBinding plain, YamlMap options) {
        options.unsupported("emitOnChange", "onValue", "offValue");
        return new OptionsReader<>(plain, options)
                .number("scale", ValueBinding::withScale)
                .number("offset", ValueBinding::withOffset)
                .set("invert", (value, invert) -> invert.flag() ? value.inverted() : value)
                .number("deadzone", ValueBinding::withDeadZone)
                .set("min", (value, min) -> isText(min, "-.inf") ? value : value.withMin(min.number()))
                .set("max", (value, max) -> isText(max, ".inf") ? value : value.withMax(max.number()))
                .binding;
    }

    /** In the 0.9 shape it was a value binding, and has those options. */
    private static Binding delta(DeltaBinding plain, YamlMap options, boolean hasOldShape) {
        if (hasOldShape) {
            options.unsupported("emitOnChange", "onValue", "offValue", "offset", "deadzone", "min", "max");
        }
        return new OptionsReader<>(plain, options)
                .number("scale", DeltaBinding::withScale)
                .set("invert", (delta, invert) -> invert.flag() ? delta.inverted() : delta)
                .binding;
    }

    private OptionsReader<B> number(String key, BiFunction<B, Float, B> setter) {
        return set(key, (before, value) -> setter.apply(before, value.number()));
    }

    private OptionsReader<B> set(String key, BiFunction<B, YamlValue, B> setter) {
        YamlValue value = options.get(key);
        if (value.isPresent()) {
            binding = Values.made(value, () -> setter.apply(binding, value)).orElse(binding);
        }
        return this;
    }

    private static float numberOrFlag(YamlValue value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "true" -> 1;
            case "false" -> 0;
            default -> value.number();
        };
    }

    private static boolean isText(YamlValue value, String text) {
        return value.text().equalsIgnoreCase(text);
    }
}
