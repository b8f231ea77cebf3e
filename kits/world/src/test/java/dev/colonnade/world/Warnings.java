package dev.colonnade.world;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects the warnings that the engine and the kit log. */
public final class Warnings extends Handler {
    private final List<String> messages = new CopyOnWriteArrayList<>();

    private Warnings() {}

    public static List<String> during(Runnable work) {
        Logger logger = Logger.getLogger("dev.colonnade");
        Warnings warnings = new Warnings();
        logger.addHandler(warnings);
        try {
            work.run();
        } finally {
            logger.removeHandler(warnings);
        }
        return warnings.messages;
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getLevel().equals(Level.WARNING)) {
            messages.add(entry.getMessage());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
