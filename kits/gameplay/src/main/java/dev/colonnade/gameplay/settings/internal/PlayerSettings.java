package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rows of the settings screen, and the files that keep what the player chose. */
public final class PlayerSettings implements Settings {

    /** With {@code stored} false, something else keeps it between runs. */
    record Entry(String page, Setting setting, double standard, boolean stored) {}

    final Keys keys;
    private final StoredValues values;
    private final List<Entry> entries = new ArrayList<>();

    /** Adds the rows for what the engine has, with the player's values. The player's keys are bound as the next frame starts. */
    public static PlayerSettings open(Engine engine, Ui ui) {
        PlayerSettings settings = new PlayerSettings(engine, ui);
        StandardRows.addTo(settings, engine, ui);
        return settings;
    }

    private PlayerSettings(Engine engine, Ui ui) {
        values = new StoredValues(new PlayerFile(engine.userFolder().resolve("settings.yaml"), ui));
        keys = new Keys(engine.input(), new PlayerFile(engine.userFolder().resolve("bindings.yaml"), ui));
        engine.execute(keys::load);
        engine.onEveryFrame(values::advance);
        engine.onTeardown(values::save);
    }

    @Override
    public void remember(String key) {
        Entry entry = entries.stream()
                .filter(one -> one.setting.key.equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no setting '" + key + "'"));
        choose(entry, entry.setting.current.getAsDouble());
    }

    @Override
    public void keepBound(String action) {
        keys.essential.add(action);
    }

    @Override
    public void reset(String page) {
        for (Entry entry : on(page)) {
            entry.setting.apply.accept(entry.standard);
            if (entry.stored) {
                values.put(entry.setting.key, null);
            }
        }
        if (page.equals(KEYS)) {
            keys.reset();
        }
    }

    @Override
    public void addToggle(String page, String key, String label, BooleanSupplier current, Consumer<Boolean> apply) {
        add(page, Setting.toggle(key, label, current, apply));
    }

    @Override
    public void addSlider(
            String page,
            String key,
            String label,
            double min,
            double max,
            double step,
            DoubleSupplier current,
            DoubleConsumer apply) {
        add(page, Setting.slider(key, label, min, max, step, current, apply));
    }

    @Override
    public <T> void addChoice(
            String page,
            String key,
            String label,
            List<T> options,
            Function<T, String> spelling,
            Function<T, String> name,
            Supplier<T> current,
            Consumer<T> apply) {
        add(page, Setting.choice(key, label, options, spelling, name, current, apply));
    }

    void add(String page, Setting setting) {
        add(new Entry(page, setting, setting.current.getAsDouble(), true));
        values.find(setting).ifPresent(setting.apply);
    }

    void add(Entry entry) {
        if (entry.setting.key.equals(FileVersions.KEY)) {
            throw new IllegalArgumentException(
                    "A setting cannot have the key '" + FileVersions.KEY + "', which is the file's own");
        } else if (entries.stream().anyMatch(other -> other.setting.key.equals(entry.setting.key))) {
            throw new IllegalArgumentException("There is a setting '" + entry.setting.key + "' already");
        }
        entries.add(entry);
    }

    void choose(Entry entry, double value) {
        entry.setting.apply.accept(value);
        if (entry.stored) {
            values.put(entry.setting.key, entry.setting.write.apply(value));
        }
    }

    List<String> pages() {
        return Stream.concat(
                        entries.stream()
                                .map(Entry::page)
                                .filter(page -> !page.equals(KEYS))
                                .distinct(),
                        Stream.of(KEYS))
                .toList();
    }

    List<Entry> on(String page) {
        return entries.stream().filter(entry -> entry.page.equals(page)).toList();
    }

    /** Rises when there are other rows to show. */
    int revision() {
        return entries.size() + keys.rows().size();
    }
}
