package dev.colonnade.gameplay.script.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * A game's named scripts, which levels and other scripts refer to.
 *
 * @param hotkeys those that run when the input action of their name is pressed, also while the game is paused
 */
public record ScriptConfig(List<Entry> scripts, List<Entry> hotkeys) implements GameSection {
    public static final ScriptConfig EMPTY = new ScriptConfig(List.of(), List.of());

    /** A script and its name. */
    public record Entry(Located name, Script script) {}

    public ScriptConfig {
        scripts = List.copyOf(scripts);
        hotkeys = List.copyOf(hotkeys);
    }
}
