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

/** A bus's subscribers, and for each type of event those that hear it, in the order in which they subscribed. */
final class Subscribers extends Drain {
    /** One subscription. */
    private final class Entry implements Subscription {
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
                update();
            }
        }
    }

    /** One type of event. */
    final class Topic {
        private EventType type;
        private EventView view;
        private Entry[] forBroadcast = {};
        private Entry[] forTargeted = {};

        private Topic(EventType type) {
            this.type = type;
            view = type.view(cursor);
            update();
        }

        boolean isHeard(boolean targeted) {
            return audience(targeted).length > 0;
        }

        private Entry[] audience(boolean targeted) {
            return targeted ? forTargeted : forBroadcast;
        }

        private void update() {
            forBroadcast = entries.stream()
                    .filter(entry -> entry.pattern.matches(type))
                    .toArray(Entry[]::new);
            forTargeted =
                    Stream.of(forBroadcast).filter(entry -> entry.hearsTargeted).toArray(Entry[]::new);
        }
    }

    private final Origins origins;
    private final EventCursor cursor;
    private final Runnable checkThread;
    private final List<Entry> entries = new ArrayList<>();
    private final Int2ObjectHashMap<Topic> topics = new Int2ObjectHashMap<>();

    /** Whether someone has subscribed or left during the run at hand, which ends it. */
    private boolean changed;

    Subscribers(EventQueue queue, Origins origins, Runnable checkThread) {
        super(queue);
        this.origins = origins;
        this.checkThread = checkThread;
        cursor = new EventCursor(queue, origins::world, origins::tick);
    }

    Subscription add(EventPattern pattern, boolean hearsTargeted, Consumer<? super EventView> handler) {
        Entry entry = new Entry(pattern, hearsTargeted, handler);
        entries.add(entry);
        update();
        return entry;
    }

    Topic topic(EventType type) {
        Topic topic = topics.get(type.key());
        if (topic == null) {
            topic = new Topic(type);
            topics.put(type.key(), topic);
        }
        type.checkIs(topic.type);
        if (type.supersedes(topic.type)) {
            topic.type = type;
            topic.view = type.view(cursor);
        }
        return topic;
    }

    /** Throws as {@link #topic} would, and claims nothing. */
    void check(EventType type) {
        Topic topic = topics.get(type.key());
        if (topic != null) {
            type.checkIs(topic.type);
        }
    }

    @Override
    void deliverRun(int first, long header) {
        if (EventFormat.is(header, EventFormat.ORIGIN)) {
            origins.read(first);
            return;
        }
        Topic topic = topic(EventFormat.key(header));
        Entry[] audience = topic.audience(EventFormat.is(header, EventFormat.TARGETED));
        Consumer<? super EventView> sole = audience.length == 1 ? audience[0].handler : null;
        EventView view = topic.view;
        int at = first;
        changed = false;
        try {
            do {
                cursor.moveTo(at);
                if (sole != null) {
                    sole.accept(view);
                } else {
                    tellAll(audience, view);
                }
                at += EventFormat.length(header);
            } while (!changed && advance(at, header));
        } finally {
            cursor.leave();
        }
    }

    @Override
    EventType typeOf(int key) {
        return topic(key).type;
    }

    /** All hear the event, and then the first failure is thrown. */
    private static void tellAll(Entry[] audience, EventView view) {
        Throwable failure = null;
        for (Entry entry : audience) {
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

    private Topic topic(int key) {
        return Objects.requireNonNull(topics.get(key));
    }

    private void update() {
        topics.values().forEach(Topic::update);
        changed = true;
    }
}
