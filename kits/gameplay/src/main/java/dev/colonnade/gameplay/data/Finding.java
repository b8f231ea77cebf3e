package dev.colonnade.gameplay.data;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Something that is wrong with a game's data.
 *
 * @param kind a word for programs to tell findings apart by, such as {@code unknownName}
 */
public record Finding(Severity severity, String kind, SourcePosition where, String message) {
    private static final System.Logger LOG = System.getLogger(Finding.class.getName());

    /** Whether the game can run. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /**
     * Logs the warnings among these.
     *
     * @throws AssetException listing the errors, if there are any
     */
    public static void report(List<Finding> findings) {
        List<Finding> errors = findings.stream().filter(Finding::isError).toList();
        findings.stream()
                .filter(finding -> !finding.isError())
                .forEach(finding -> LOG.log(System.Logger.Level.WARNING, finding.toString()));
        if (!errors.isEmpty()) {
            throw new AssetException(errors.stream().map(Finding::toString).collect(Collectors.joining("\n")));
        }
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
