package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.world.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** A bus's subscribers, and for each type of event those that hear it, in the order in which they subscribed. */
final class Subscribers {
    /** One subscription. */
    final class Entry implements Subscription {
        private final EventPattern pattern;
        private final boolean hearsTargeted;
        private final Consumer<? super EventView> handler;
        private boolean open = true;

        private Entry(EventPattern pattern, boolean hearsTargeted, Consumer<? super EventView> handler) {
            this.pattern = pattern;
            this.hearsTargeted = hearsTargeted;
            this.handler = handler;
        }

        @Override
        public void close() {
            checkThread.run();
            if (open) {
                open = false;
                entries.remove(this);
                topics.values().forEach(Topic::update);
            }
        }
    }

    /** One type of event. */
    final class Topic {
        final EventType type;
        private final EventView view;
        private Entry[] forBroadcast = {};
        private Entry[] forTargeted = {};

        private Topic(EventType type) {
            this.type = type;
            view = type.view(cursor);
            update();
        }

        boolean isHeard(long header) {
            return audience(header).length > 0;
        }

        /** All hear the event that the cursor is at, and then the first failure is thrown. */
        void deliver(long header) {
            Throwable failure = null;
            for (Entry entry : audience(header)) {
                try {
                    if (entry.open) {
                        entry.handler.accept(view);
                    }
                } catch (RuntimeException | Error e) {
                    failure = Failures.combine(failure, e);
                }
            }
            Failures.rethrow(failure);
        }

        private Entry[] audience(long header) {
            return EventFormat.is(header, EventFormat.TARGETED) ? forTargeted : forBroadcast;
        }

        private void update() {
            forBroadcast = entries.stream()
                    .filter(entry -> entry.pattern.matches(type))
                    .toArray(Entry[]::new);
            forTargeted =
                    Stream.of(forBroadcast).filter(entry -> entry.hearsTargeted).toArray(Entry[]::new);
        }
    }

    private final EventCursor cursor;
    private final Runnable checkThread;
    private final List<Entry> entries = new ArrayList<>();
    private final Int2ObjectHashMap<Topic> topics = new Int2ObjectHashMap<>();

    /** Events come in runs of one type, so the last one's is tried first. */
    private @Nullable Topic last;

    Subscribers(EventCursor cursor, Runnable checkThread) {
        this.cursor = cursor;
        this.checkThread = checkThread;
    }

    Subscription add(EventPattern pattern, boolean hearsTargeted, Consumer<? super EventView> handler) {
        Entry entry = new Entry(pattern, hearsTargeted, handler);
        entries.add(entry);
        topics.values().forEach(Topic::update);
        return entry;
    }

    Topic topic(EventType type) {
        Topic topic = topics.get(type.key());
        if (topic == null) {
            topic = new Topic(type);
            topics.put(type.key(), topic);
        }
        type.checkIs(topic.type);
        return topic;
    }

    /** The topic of a type that has been named before. */
    Topic topic(int key) {
        Topic topic = last;
        if (topic == null || topic.type.key() != key) {
            topic = Objects.requireNonNull(topics.get(key));
            last = topic;
        }
        return topic;
    }
}
