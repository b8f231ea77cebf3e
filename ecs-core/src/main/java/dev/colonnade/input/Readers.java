package dev.colonnade.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game's own sources. Their slots follow those of the devices. */
final class Readers {
    /** One reader, and what it last read. */
    static final class Entry {
        final SourceReader reader;
        final int slot;
        int player;
        float value;

        private Entry(SourceReader reader, int slot) {
            this.reader = reader;
            this.slot = slot;
        }
    }

    private final Map<String, Entry> byName = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    void add(String name, SourceReader reader) {
        Checks.require(!has(name), "A reader named '" + name + "' has been added already");
        Entry entry = new Entry(reader, Slots.COUNT + entries.size());
        byName.put(name, entry);
        entries.add(entry);
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    static String unknown(String name) {
        return "There is no custom reader '" + name + "'. Add it to the router first.";
    }

    Entry named(String name) {
        Entry entry = byName.get(name);
        if (entry == null) {
            throw new IllegalArgumentException(unknown(name));
        }
        return entry;
    }

    Entry at(int slot) {
        return entries.get(slot - Slots.COUNT);
    }

    List<Entry> all() {
        return entries;
    }
}
