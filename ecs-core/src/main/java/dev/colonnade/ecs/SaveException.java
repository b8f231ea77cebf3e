package dev.colonnade.ecs;

import java.util.stream.Collectors;

/** A save or a recording is damaged, or does not fit the game. The message says where and why, and can be shown as it is. */
public final class SaveException extends RuntimeException {
    public SaveException(String message) {
        super(message);
    }

    public SaveException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same problem, said of a file or of a place in one. */
    public SaveException in(Object place) {
        return new SaveException(
                String.valueOf(getMessage())
                        .lines()
                        .map(line -> place + ": " + line)
                        .collect(Collectors.joining("\n")),
                this);
    }
}
