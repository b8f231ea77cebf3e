package dev.colonnade.soak;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/** Notices whether the engine logs a warning or an error, as it does for failures that it plays on through. */
final class Complaints extends Handler implements AutoCloseable {
    private final Logger logger = Logger.getLogger("dev.colonnade");
    private final AtomicReference<@Nullable String> first = new AtomicReference<>();

    Complaints() {
        logger.addHandler(this);
    }

    Optional<String> first() {
        return Optional.ofNullable(first.get());
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
            first.compareAndSet(null, new SimpleFormatter().formatMessage(entry));
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
    }
}
