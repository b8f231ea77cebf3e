package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Choice;
import dev.colonnade.gameplay.ui.Slider;
import dev.colonnade.gameplay.ui.TextField;
import dev.colonnade.gameplay.ui.Toggle;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.function.Supplier;

/** The widget types that the player works. */
final class ControlTypes {
    static final WidgetPack PACK = WidgetPack.named("standard")
            .with("button", ControlTypes::button)
            .with("slider", ControlTypes::slider)
            .with("toggle", ControlTypes::toggle)
            .with("choice", ControlTypes::choice)
            .with("textField", ControlTypes::textField);

    private ControlTypes() {}

    private static WidgetRecipe button(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        UiColor color = keys.color("color", UiColor.Role.TEXT);
        return context -> new Button("").color(color).bindText(context.text(text));
    }

    private static WidgetRecipe slider(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        Script change = keys.script("onChange");
        double min = number(keys.get("min"), 0);
        double max = number(keys.get("max"), 100);
        double step = number(keys.get("step"), (max - min) / 20);
        double value = number(keys.get("value"), min);
        if (max <= min) {
            keys.get("max").error("must be above 'min'");
        } else if (step <= 0) {
            keys.get("step").error("must be above zero");
        } else if (value < min || value > max) {
            keys.get("value").error("must be from 'min' to 'max'");
        }
        return context -> new Slider("", min, max, step)
                .set(value)
                .onChange(_ -> context.action(change).run())
                .bindText(context.text(text));
    }

    private static WidgetRecipe toggle(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        Script change = keys.script("onChange");
        boolean on = keys.get("value").flag(false);
        return context -> new Toggle("")
                .set(on)
                .onChange(_ -> context.action(change).run())
                .bindText(context.text(text));
    }

    private static WidgetRecipe choice(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        Script change = keys.script("onChange");
        List<String> options = Values.list(keys.get("options"), YamlValue::text);
        keys.get("options").list().stream()
                .map(option -> Texts.line(option.text(), "a widget", option.position()))
                .forEach(keys::addLine);
        if (options.isEmpty()) {
            keys.get("options").error("must list at least one option");
        }
        int index =
                keys.get("value").isPresent() ? (int) keys.get("value").whole(0, Math.max(0, options.size() - 1)) : 0;
        return context -> new Choice("", options)
                .bindOptions(options.stream().map(context.ui()::translated).toList())
                .set(index)
                .onChange(_ -> context.action(change).run())
                .bindText(context.text(text));
    }

    private static WidgetRecipe textField(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        TextTemplate placeholder = keys.text("placeholder");
        Script change = keys.script("onChange");
        Script submit = keys.script("onSubmit");
        String value = keys.get("value").text("");
        int maxLength =
                keys.get("maxLength").isPresent() ? (int) keys.get("maxLength").whole(1, 4096) : 256;
        if (value.codePointCount(0, value.length()) > maxLength) {
            keys.get("value").error("is longer than the " + maxLength + " characters of 'maxLength'");
        }
        return context -> {
            TextField field = new TextField("").maxLength(maxLength).set(value);
            Supplier<String> hint = context.text(placeholder);
            field.onChange(_ -> context.action(change).run())
                    .onSubmit(_ -> context.action(submit).run());
            return field.bindText(context.text(text)).onUpdate(() -> field.placeholder(hint.get()));
        };
    }

    /** As it was typed, so that 0.1 stays that, and within the range of a float. */
    private static double number(YamlValue value, double otherwise) {
        return !value.isPresent() ? otherwise : value.number() == 0 ? 0 : value.preciseNumber();
    }
}
