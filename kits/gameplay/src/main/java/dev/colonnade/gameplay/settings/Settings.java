package dev.colonnade.gameplay.settings;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a player can set: rows on pages, and the keys. Changes are kept in the engine's user folder, and are in force again in the next
 * run. It belongs to the engine's thread.
 */
public final class Settings {
    public static final String SOUND = "Sound";
    public static final String GRAPHICS = "Graphics";
    public static final String CONTROLS = "Controls";
    /** The last page, whose rows end with those of the input actions. */
    public static final String KEYS = "Keys";

    /** The widget type {@code settings}, for a HUD that is given a {@code Settings} as a service. */
    public static final WidgetPack PACK = WidgetPack.named("settings").with("settings", SettingsScreen::read);

    /** With {@code stored} false, something else keeps it between runs. */
    record Entry(String page, Setting setting, double standard, boolean stored) {}

    final Keys keys;
    private final StoredValues values;
    private final List<Entry> entries = new ArrayList<>();

    /** Adds the rows for what the engine has, with the player's values. The player's keys are bound as the next frame starts. */
    public static Settings open(Engine engine, Ui ui) {
        Settings settings = new Settings(engine, ui);
        StandardRows.addTo(settings, engine, ui);
        return settings;
    }

    private Settings(Engine engine, Ui ui) {
        values = new StoredValues(new PlayerFile(engine.userFolder().resolve("settings.yaml"), ui));
        keys = new Keys(engine.input(), new PlayerFile(engine.userFolder().resolve("bindings.yaml"), ui));
        engine.execute(keys::load);
        engine.onEveryFrame(values::advance);
        engine.onTeardown(values::save);
    }

    /**
     * Adds a row to a page, which is new unless another row has it, and applies what the player last chose. Its value until then is its
     * default.
     *
     * @throws IllegalArgumentException if another has its key
     */
    public void add(String page, Setting setting) {
        add(new Entry(page, setting, setting.current.getAsDouble(), true));
        values.find(setting).ifPresent(setting.apply);
    }

    /** Keeps what a row now shows as the player's choice, for a game that has set the thing itself on the player's word. */
    public void remember(String key) {
        Entry entry = entries.stream()
                .filter(one -> one.setting.key.equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no setting '" + key + "'"));
        choose(entry, entry.setting.current.getAsDouble());
    }

    /** Keeps the player from clearing an action's last key or last button, as for the one that opens the menu. */
    public void keepBound(String action) {
        keys.essential.add(action);
    }

    /** Puts a page's rows back to their defaults. */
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

    void add(Entry entry) {
        if (entries.stream().anyMatch(other -> other.setting.key.equals(entry.setting.key))) {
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
