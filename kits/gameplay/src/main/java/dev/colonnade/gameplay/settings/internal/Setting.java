package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.gameplay.ui.Choice;
import dev.colonnade.gameplay.ui.Slider;
import dev.colonnade.gameplay.ui.TextWidget;
import dev.colonnade.gameplay.ui.Toggle;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * A row of the settings screen. It holds no value, but reads and sets the thing itself, so it always shows what is in force. Its
 * {@code key} names it in the player's file.
 */
final class Setting {
    /** Makes a row that shows a value, and reports what the player chooses. */
    private interface Row {
        TextWidget build(Ui ui, DoubleConsumer chosen);
    }

    final String key;
    /** A switch is 0 or 1, and a choice the index of its option. */
    final DoubleSupplier current;

    final DoubleConsumer apply;
    /** Objects to a bad value as {@link YamlValue#error} does. */
    final ToDoubleFunction<YamlValue> read;

    final DoubleFunction<String> write;
    private final String label;
    private final Row row;

    private Setting(
            String key,
            String label,
            DoubleSupplier current,
            DoubleConsumer apply,
            ToDoubleFunction<YamlValue> read,
            DoubleFunction<String> write,
            Row row) {
        this.key = key;
        this.label = label;
        this.current = current;
        this.apply = apply;
        this.read = read;
        this.write = write;
        this.row = row;
    }

    static Setting toggle(String key, String label, BooleanSupplier current, Consumer<Boolean> apply) {
        return new Setting(
                key,
                label,
                () -> current.getAsBoolean() ? 1 : 0,
                value -> apply.accept(value != 0),
                value -> value.flag() ? 1 : 0,
                value -> String.valueOf(value != 0),
                (_, chosen) -> {
                    Toggle toggle = new Toggle("").onChange(on -> chosen.accept(on ? 1 : 0));
                    toggle.onUpdate(() -> toggle.set(current.getAsBoolean()));
                    return toggle;
                });
    }

    /**
     * One of some options.
     *
     * @param current for a value that is none of them, the first is shown
     * @param spelling gives an option's word in the file
     * @param name gives its words on the screen
     */
    static <T> Setting choice(
            String key,
            String label,
            List<T> options,
            Function<T, String> spelling,
            Function<T, String> name,
            Supplier<T> current,
            Consumer<T> apply) {
        List<T> all = List.copyOf(options);
        List<String> words = all.stream().map(spelling).toList();
        IntSupplier index = () -> Math.max(0, all.indexOf(current.get()));
        return new Setting(
                key,
                label,
                index::getAsInt,
                value -> apply.accept(all.get((int) value)),
                value -> indexOf(value, words),
                value -> words.get((int) value),
                (ui, chosen) -> {
                    Choice choice = new Choice("", words)
                            .bindOptions(
                                    all.stream().map(name).map(ui::translated).toList());
                    choice.onChange(chosen::accept).onUpdate(() -> choice.set(index.getAsInt()));
                    return choice;
                });
    }

    /** A number in a range, which is shown as a percentage. */
    static Setting slider(
            String key,
            String label,
            double min,
            double max,
            double step,
            DoubleSupplier current,
            DoubleConsumer apply) {
        return new Setting(
                key,
                label,
                current,
                apply,
                value -> {
                    double number = value.preciseNumber();
                    if (number < min || number > max) {
                        value.error("must be from " + plain(min) + " to " + plain(max) + ", not " + value.text());
                    }
                    return number;
                },
                Setting::plain,
                (_, chosen) -> {
                    Slider slider = new Slider("", min, max, step)
                            .format(Setting::percent)
                            .onChange(chosen);
                    slider.onUpdate(() -> slider.set(current.getAsDouble()));
                    return slider;
                });
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    Widget row(Ui ui, DoubleConsumer chosen) {
        return row.build(ui, chosen).bindText(ui.translated(label)).id("settings." + key);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static int indexOf(YamlValue value, List<String> words) {
        String text = value.text();
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).equalsIgnoreCase(text)) {
                return i;
            }
        }
        value.error("cannot be '" + text + "'. " + Spelling.advice(text, words));
        return 0;
    }
}
