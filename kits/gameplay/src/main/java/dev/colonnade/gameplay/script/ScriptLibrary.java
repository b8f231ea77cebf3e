package dev.colonnade.gameplay.script;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.data.Section;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Stream;

/**
 * A game's named scripts, which levels and other scripts refer to.
 *
 * @param hotkeys those that run when the input action of their name is pressed, also while the game is paused
 */
public record ScriptLibrary(List<Entry> scripts, List<Entry> hotkeys) implements Section {
    public static final ScriptLibrary EMPTY = new ScriptLibrary(List.of(), List.of());

    /** A script and its name. */
    public record Entry(Located name, Script script) {}

    public ScriptLibrary {
        scripts = List.copyOf(scripts);
        hotkeys = List.copyOf(hotkeys);
    }

    public ScriptLibrary withScript(String name, GameAction... actions) {
        return new ScriptLibrary(plus(scripts, name, actions), hotkeys);
    }

    public ScriptLibrary withHotkey(String inputAction, GameAction... actions) {
        return new ScriptLibrary(scripts, plus(hotkeys, inputAction, actions));
    }

    @Override
    public void check(Checker checker) {
        scripts.forEach(entry -> checker.declare(NameKind.SCRIPT, entry.name));
        Stream.concat(scripts.stream(), hotkeys.stream()).forEach(entry -> entry.script.check(checker));
        new EndlessScripts(scripts, checker).find();
    }

    private static List<Entry> plus(List<Entry> entries, String name, GameAction... actions) {
        return Stream.concat(entries.stream(), Stream.of(new Entry(Located.of(name), Script.of(actions))))
                .toList();
    }
}
