package dev.colonnade.vulkan.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;

/** Collects what the renderer logs while it is open, and keeps that off the console. */
public final class CapturedLog extends Handler implements AutoCloseable {
    private final java.util.logging.Logger logger = java.util.logging.Logger.getLogger("dev.colonnade.vulkan");
    private final List<String> messages = new CopyOnWriteArrayList<>();

    public CapturedLog() {
        logger.addHandler(this);
        logger.setUseParentHandlers(false);
    }

    /** Each message, after its level. */
    public List<String> messages() {
        return messages;
    }

    @Override
    public void publish(LogRecord entry) {
        messages.add(entry.getLevel() + " " + entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
        logger.setUseParentHandlers(true);
    }
}
