package dev.colonnade.gameplay.language;

import dev.colonnade.asset.SourcePosition;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's lines in one language.
 *
 * @param strings by line ID. An empty text is no translation.
 * @param file the path of the one that an import writes to, or null if the language names none
 */
public record Translation(
        Language language,
        Map<String, Entry> strings,
        @Nullable String file) {
    /** A translated text, and where it is written. */
    public record Entry(String text, SourcePosition position) {}

    public Translation {
        strings = Collections.unmodifiableMap(new LinkedHashMap<>(strings));
    }

    /** One that is made in code, from texts by line ID. */
    public static Translation of(Language language, Map<String, String> texts) {
        Map<String, Entry> strings = new TreeMap<>();
        texts.forEach((id, text) -> strings.put(id, new Entry(text, SourcePosition.CODE)));
        return new Translation(language, strings, null);
    }

    /** Empty if the line has none. */
    public String text(String lineId) {
        Entry entry = strings.get(lineId);
        return entry == null ? "" : entry.text;
    }
}
