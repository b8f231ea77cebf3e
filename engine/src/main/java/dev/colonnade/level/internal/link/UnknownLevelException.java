package dev.colonnade.level.internal.link;

import dev.colonnade.yaml.Spelling;
import java.util.Collection;

/** A level was asked for by a name that is not registered. Its message can be shown with no stack trace. */
public final class UnknownLevelException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public UnknownLevelException(String name, Collection<String> registered) {
        super("The level '" + name + "' is not registered. " + Spelling.advice(name, registered));
    }
}
