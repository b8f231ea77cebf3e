package dev.colonnade.yaml;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A mapping with a fixed set of keys. The keys that the reader asks for are the valid ones; any other is an error. */
public final class YamlMap {
    private final Report report;
    private final YamlValue owner;
    private final Map<String, YamlEntry> entries = new LinkedHashMap<>();
    private final Set<String> asked = new LinkedHashSet<>();

    YamlMap(Report report, YamlValue owner) {
        this.report = report;
        this.owner = owner;
        owner.entries().forEach(entry -> entries.put(entry.key(), entry));
    }

    /** The value of a key, which is absent if the file does not give it. */
    public YamlValue get(String key) {
        asked.add(key);
        YamlEntry entry = entries.get(key);
        return entry == null ? owner.missing(key) : entry.value();
    }

    /** Whether the key is written, if only with an empty value. */
    public boolean has(String key) {
        asked.add(key);
        return entries.containsKey(key);
    }

    /** Accepts keys without reading them, with a warning for each that has a value. */
    public void unsupported(String... keys) {
        for (String key : keys) {
            YamlValue value = get(key);
            if (value.isPresent()) {
                value.warn("is not supported and is ignored");
            }
        }
    }

    void reportUnknownKeys() {
        for (YamlEntry entry : entries.values()) {
            if (!asked.contains(entry.key())) {
                report.error(
                        entry.position(),
                        "unknown key " + Report.quote(entry.key()) + ". " + Spelling.advice(entry.key(), asked));
            }
        }
    }
}
