package dev.colonnade.gameplay.settings;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What a player can set: rows on pages, and the keys. Changes are kept in the engine's user folder, and are in force again in the next
 * run. It belongs to the engine's thread.
 */
public interface Settings {
    String SOUND = "Sound";

    String GRAPHICS = "Graphics";

    String CONTROLS = "Controls";

    /** The last page, whose rows end with those of the input actions. */
    String KEYS = "Keys";

    /** Keeps what a row now shows as the player's choice, for a game that has set the thing itself on the player's word. */
    void remember(String key);

    /** Keeps the player from clearing an action's last key or last button, as for the one that opens the menu. */
    void keepBound(String action);

    /** Puts a page's rows back to their defaults. */
    void reset(String page);

    /**
     * Adds a switch to a page, which is new unless another row has it, and applies what the player last chose. A row holds no value: it
     * reads and sets the thing itself, whose value until then is its default.
     *
     * @param key names it in the player's file
     * @throws IllegalArgumentException if another row has that key, or it is {@code formatVersion}
     */
    void addToggle(String page, String key, String label, BooleanSupplier current, Consumer<Boolean> apply);

    /** Like {@link #addToggle}, for a number in a range, which is shown as a percentage. */
    void addSlider(
            String page,
            String key,
            String label,
            double min,
            double max,
            double step,
            DoubleSupplier current,
            DoubleConsumer apply);

    /**
     * Like {@link #addToggle}, for one of some options.
     *
     * @param spelling gives an option's word in the file
     * @param name gives its words on the screen
     * @param current for a value that is none of them, the first is shown
     */
    <T> void addChoice(
            String page,
            String key,
            String label,
            List<T> options,
            Function<T, String> spelling,
            Function<T, String> name,
            Supplier<T> current,
            Consumer<T> apply);
}
