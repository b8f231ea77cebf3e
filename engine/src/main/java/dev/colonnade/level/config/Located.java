package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;

/** A name or a path, and where it is written, for the error if nothing answers to it. */
public record Located(String value, SourcePosition source) {
    public Located {
        if (value.isBlank()) {
            throw new IllegalArgumentException("A name or a path must not be blank");
        }
    }
}
