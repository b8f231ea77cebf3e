package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.yaml.Spelling;

/** A translator's file cannot be used, and nothing was changed. The message starts with the place. */
public final class ImportRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is wrong, for programs. */
    public enum Reason {
        NO_ROWS,
        NO_ID_COLUMN,
        NO_TRANSLATION_COLUMN,
        WRONG_LANGUAGE,
        MALFORMED
    }

    private final Reason reason;

    ImportRefusedException(Reason reason, SourcePosition where, String problem) {
        super("%s: %s (%s). Nothing was imported.".formatted(where, problem, Spelling.of(reason)));
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
