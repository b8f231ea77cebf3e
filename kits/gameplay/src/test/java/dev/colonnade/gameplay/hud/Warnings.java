package dev.colonnade.gameplay.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** What the kit logs until this is closed. */
public final class Warnings extends Handler implements AutoCloseable {
    public final List<String> messages = new ArrayList<>();
    private final Logger logger = Logger.getLogger("dev.colonnade.gameplay");

    public Warnings() {
        logger.addHandler(this);
        logger.setUseParentHandlers(false);
    }

    @Override
    public void publish(LogRecord entry) {
        messages.add(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
        logger.setUseParentHandlers(true);
    }
}
