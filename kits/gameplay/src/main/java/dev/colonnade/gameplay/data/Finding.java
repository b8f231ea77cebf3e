package dev.colonnade.gameplay.data;

import dev.colonnade.asset.SourcePosition;
import java.util.Comparator;

/**
 * Something that is wrong with a game's data.
 *
 * @param kind a word for programs to tell findings apart by, such as {@code unknownName}
 */
public record Finding(Severity severity, String kind, SourcePosition where, String message) {
    static final Comparator<Finding> FILE_ORDER = Comparator.comparing((Finding finding) -> finding.where.file())
            .thenComparingInt(finding -> finding.where.line())
            .thenComparingInt(finding -> finding.where.column())
            .thenComparing(Finding::message);

    /** Whether the game can run. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** {@code file:line:column: message}. */
    @Override
    public String toString() {
        return where + ": " + message;
    }
}
