package dev.colonnade.world.internal;

import dev.colonnade.yaml.YamlValue;

/** Reads a key that names a constant of an enum, or may be left out. */
public final class Choices {
    private Choices() {}

    public static <E extends Enum<E>> E read(YamlValue value, E otherwise) {
        return value.isPresent() ? value.choice(otherwise.getDeclaringClass()) : otherwise;
    }
}
