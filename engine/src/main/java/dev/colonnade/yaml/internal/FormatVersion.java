package dev.colonnade.yaml.internal;

import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;

/** The key by which a player's text file says what format it has. A file without it has the first. */
public final class FormatVersion {
    public static final String KEY = "formatVersion";

    private FormatVersion() {}

    /** Reports an error if the file has another version. It claims no key, since those of another version are not ours to judge. */
    public static boolean isKnown(YamlValue root, int known) {
        for (YamlEntry entry : root.entries()) {
            if (entry.key().equals(KEY) && entry.value().integer() != known) {
                entry.value()
                        .error("is %d, and this game reads only version %d"
                                .formatted(entry.value().integer(), known));
                return false;
            }
        }
        return true;
    }
}
