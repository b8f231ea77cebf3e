package dev.colonnade.ecs.event;

/** The teardown of a subscription. */
public interface Subscription extends AutoCloseable {
    /** Ends it at once, also for events that are queued. Safe to call twice, and from a handler. */
    @Override
    void close();
}
