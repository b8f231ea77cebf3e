package dev.colonnade.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** While open, prints what the engine logs as plain lines on standard error, and keeps the warnings for the report. */
final class Warnings extends Handler implements AutoCloseable {
    private static final int MAX_KEPT = 1000;

    private final Logger logger = Logger.getLogger("dev.colonnade");
    private final Formatter formatter = new SimpleFormatter();
    private final List<String> kept = new ArrayList<>();

    Warnings() {
        logger.addHandler(this);
        logger.setUseParentHandlers(false);
    }

    synchronized List<String> logged() {
        return List.copyOf(kept);
    }

    @Override
    public synchronized void publish(LogRecord entry) {
        String message = formatter.formatMessage(entry);
        if (entry.getLevel().intValue() < Level.WARNING.intValue()) {
            System.err.println(message);
            return;
        }
        System.err.println((entry.getLevel().equals(Level.WARNING) ? "warning: " : "error: ") + message);
        if (kept.size() < MAX_KEPT) {
            kept.add(message);
        }
    }

    @Override
    public void flush() {
        System.err.flush();
    }

    @Override
    public void close() {
        logger.removeHandler(this);
        logger.setUseParentHandlers(true);
    }
}
