package dev.colonnade.gameplay.hud;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Widget types that are installed together, by being given to the reading of a game's file.
 *
 * @param name for messages
 * @param types by the names that files give them
 */
public record WidgetPack(String name, Map<String, WidgetType> types) {
    /** For a tool that lacks the game's code: with this pack, a type that no other has is a warning, and only its children are read. */
    public static final WidgetPack UNKNOWN = named("unknown");

    public WidgetPack {
        types = Collections.unmodifiableMap(new TreeMap<>(types));
    }

    public static WidgetPack named(String name) {
        return new WidgetPack(name, Map.of());
    }

    public WidgetPack with(String typeName, WidgetType type) {
        Map<String, WidgetType> more = new HashMap<>(types);
        more.put(typeName, type);
        return new WidgetPack(name, more);
    }
}
