package dev.colonnade.gameplay.internal;

import dev.colonnade.yaml.YamlValue;

/** The key by which a file that the kit stores says what format it has. A file without it has the first. */
public final class FileVersions {
    public static final String KEY = "formatVersion";

    /** That of the settings, the bindings, the profile and the translations. */
    public static final int CURRENT = 1;

    /** How a YAML file that the kit makes starts. */
    public static final String HEADER = KEY + ": " + CURRENT + "\n";

    private FileVersions() {}

    /** Whether a YAML file is of a later format. It claims no key, since those of another format are not ours to judge. */
    public static boolean isNewer(YamlValue root) {
        return root.entries().stream()
                .anyMatch(entry -> entry.key().equals(KEY) && entry.value().whole(1, Integer.MAX_VALUE) > CURRENT);
    }
}
