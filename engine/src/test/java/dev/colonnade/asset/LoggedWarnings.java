package dev.colonnade.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Captures all that is logged during a test, by the engine or by a library, and keeps it off the console. */
public final class LoggedWarnings extends Handler implements BeforeEachCallback, AfterEachCallback {
    private final Logger root = Logger.getLogger("");
    private final List<String> messages = new ArrayList<>();
    private List<Handler> displaced = List.of();

    public List<String> messages() {
        return messages;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        displaced = List.of(root.getHandlers());
        displaced.forEach(root::removeHandler);
        root.addHandler(this);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        root.removeHandler(this);
        displaced.forEach(root::addHandler);
    }

    @Override
    public void publish(LogRecord entry) {
        messages.add(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
