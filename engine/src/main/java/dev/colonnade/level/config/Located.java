package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.yaml.YamlValue;

/** A name or a path, and where it is written, for the error if nothing answers to it. */
public record Located(String value, SourcePosition source) {
    /** One that is given in code. */
    public static Located of(String value) {
        return new Located(value, SourcePosition.CODE);
    }

    /** Reads one from a file, where a missing or blank one is an error. */
    public static Located read(YamlValue value) {
        return Values.located(value);
    }

    public Located {
        if (value.isBlank()) {
            throw new IllegalArgumentException("A name or a path must not be blank");
        }
    }
}
