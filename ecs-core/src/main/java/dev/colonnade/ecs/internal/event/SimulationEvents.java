package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Image;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The events of one simulation. Its <em>queue</em> holds those that are to be delivered to its entities, and its
 * <em>inbox</em> what has come from outside for the next step.
 */
public final class SimulationEvents {
    /** The entities that hear one type of event. */
    public interface Audience {
        void hearBroadcast(EventView event);

        void hearTargeted(EventView event, long target);
    }

    /** The entity whose behavior is emitting. */
    public interface Sender {
        /** Throws unless it may emit now. */
        void checkMayEmit();

        long entity();

        long serial();
    }

    /** Who in the simulation takes one type of event. */
    private static final class Route {
        EventType type;
        EventView view;
        final @Nullable Audience audience;
        Mailbox[] mailboxes = {};

        Route(EventType type, EventView view, @Nullable Audience audience) {
            this.type = type;
            this.view = view;
            this.audience = audience;
        }
    }

    private final World world;
    private final Bus bus;
    private final EventQueue queue = new EventQueue();
    private final Inbox inbox = new Inbox();
    private final EventCursor cursor;
    private final Int2ObjectHashMap<Route> routes = new Int2ObjectHashMap<>();
    private final Delivery delivery = new Delivery();
    private final SimulationEvents[] alone = {this};
    private Function<EventType, @Nullable Audience> audiences = _ -> null;
    private List<EventType> types = List.of();
    private boolean muted;
    private boolean stepping;

    /** Between steps: the events of the queue before this have gone to the bus. */
    private int told;

    private long emitted;

    public SimulationEvents(World world, Bus bus) {
        this.world = world;
        this.bus = bus;
        cursor = new EventCursor(queue, () -> world, world::tick);
    }

    /** Says how to find who hears a type, before any is emitted or read. */
    public void setAudiences(Function<EventType, @Nullable Audience> finder) {
        audiences = finder;
    }

    /** Lets the bus hear the rest of a replayed step, which was never completed before. */
    public void unmute() {
        muted = false;
    }

    /** Between steps, what entities emit goes to the bus at once, since a paused game may not step for long. */
    public void setStepping(boolean value) {
        stepping = value;
        told = 0;
        if (bus.isAttached(this)) {
            bus.setStepping(value);
        }
    }

    /** Starts or ends a replay, whose steps tell the bus nothing and whose corrections reach this simulation alone. */
    public void setReplaying(boolean value) {
        muted = value;
        if (bus.isAttached(this)) {
            bus.setReplaying(value ? alone : null);
        }
    }

    /** Passes on the queued events that the bus has not had, unless the simulation is detached or replaying. */
    public void tellBus() {
        if (muted || !bus.isAttached(this)) {
            return;
        }
        for (; told < queue.size(); told += EventFormat.length(queue.get(told))) {
            long header = queue.get(told);
            if (!EventFormat.is(header, EventFormat.HEARD)) {
                bus.relay(this, typeOf(EventFormat.key(header)), queue, told);
                queue.set(told, EventFormat.heard(header));
            }
        }
    }

    /** A count that rises with each event from inside. It is no part of the state. */
    public long emitted() {
        return emitted;
    }

    public Inbox inbox() {
        return inbox;
    }

    /** A new mailbox that gets each event of a type as it is queued. */
    public Mailbox mailbox(EventType type) {
        Route route = route(type);
        route.mailboxes = Arrays.copyOf(route.mailboxes, route.mailboxes.length + 1);
        route.mailboxes[route.mailboxes.length - 1] = new Mailbox(type);
        return route.mailboxes[route.mailboxes.length - 1];
    }

    /** Makes a type known, so that {@link #typeOf} finds it. */
    public void declare(EventType type) {
        route(type);
    }

    public EventType typeOf(int key) {
        return route(key).type;
    }

    /** A sink for a behavior, whose events name its entity. */
    public EventSink sinkFor(EventType type, Sender sender) {
        Route route = route(type);
        return new EventSink() {
            @Override
            public int claim(boolean targeted, long target, int payloadWords) {
                sender.checkMayEmit();
                long serial = sender.serial();
                int bare = EventFormat.PAYLOAD + payloadWords;
                int flags = EventFormat.HAS_SENDER | (targeted ? EventFormat.TARGETED : 0);
                int at = queue.add(type, flags, target, bare + EventFormat.SENDER_WORDS);
                queue.set(at + bare, sender.entity());
                queue.set(at + bare + 1, serial);
                return at + EventFormat.PAYLOAD;
            }

            @Override
            public void put(int index, long word) {
                queue.set(index, word);
            }

            @Override
            public void commit(int payload) {
                post(route, payload - EventFormat.PAYLOAD);
            }
        };
    }

    /** Queues an event that a system recorded. */
    public void emit(int key, boolean targeted, long target, long[] words, int from, int count) {
        Route route = route(key);
        int at = queue.add(route.type, targeted ? EventFormat.TARGETED : 0, target, EventFormat.PAYLOAD + count);
        for (int word = 0; word < count; word++) {
            queue.set(at + EventFormat.PAYLOAD + word, words[from + word]);
        }
        post(route, at);
    }

    /** Moves the inbox's events to the end of the queue, and shows {@code actions} those that are for polling. */
    public void admitInbox(StepActions actions) {
        int at = queue.size();
        queue.addAll(inbox.queue());
        inbox.queue().clear();
        for (int end = queue.size(); at < end; ) {
            long header = queue.get(at);
            Route route = route(EventFormat.key(header));
            for (; at < end && queue.get(at) == header; at += EventFormat.length(header)) {
                if (route.type instanceof PolledType) {
                    actions.take(queue, at);
                }
                post(route, at);
            }
        }
    }

    /** Delivers the queue to the entities, and passes what came from them on to the bus. */
    public void drain() {
        if (!queue.isEmpty()) {
            try {
                delivery.run();
            } finally {
                cursor.leave();
            }
        }
    }

    /** Shows the events of a copy of the inbox, which was for this tick. */
    public void show(EventQueue input, long tick, Consumer<? super EventView> action) {
        EventCursor reader = new EventCursor(input, () -> world, () -> tick);
        try {
            for (int at = 0; at < input.size(); at += EventFormat.length(input.get(at))) {
                reader.moveTo(at);
                action.accept(typeOf(EventFormat.key(input.get(at))).view(reader));
            }
        } finally {
            reader.leave();
        }
    }

    public void save(Image image) {
        image.writeObject(types);
        queue.save(image);
        inbox.queue().save(image);
    }

    public void restore(Image.Reader image) {
        List<?> saved = image.readObject(List.class);
        for (int i = 0; i < saved.size(); i++) {
            route((EventType) saved.get(i));
        }
        queue.restore(image);
        inbox.queue().restore(image);
        told = 0;
        if (bus.isAttached(this)) {
            bus.noteRestore();
        }
    }

    /** Every type that it has met. */
    public List<EventType> types() {
        return types;
    }

    /** The inbox is left out: when input arrived is no part of the state until a step takes it. */
    public void hash(Hasher hasher) {
        if (!queue.isEmpty()) {
            queue.hash(hasher);
        }
    }

    World world() {
        return world;
    }

    /** Throws as {@link #declare} would, and claims nothing. */
    void check(EventType type) {
        Route route = routes.get(type.key());
        if (route != null) {
            type.checkIs(route.type);
        }
    }

    /** Whether any behavior or system takes a type. That is settled when the simulation is built. */
    boolean hears(EventType type) {
        Route route = route(type);
        return route.audience != null || route.mailboxes.length > 0;
    }

    /** Puts an event from outside in the inbox. Its type is one that the simulation {@link #hears}. */
    void receive(EventType type, EventQueue source, int at) {
        inbox.receive(type, source, at, muted);
    }

    private void post(Route route, int at) {
        emitted++;
        for (Mailbox mailbox : route.mailboxes) {
            mailbox.add(route.type, queue, at);
        }
        if (!stepping) {
            tellBus();
        }
    }

    private Route route(int key) {
        return Objects.requireNonNull(routes.get(key));
    }

    private Route route(EventType type) {
        Route route = routes.get(type.key());
        if (route == null) {
            route = new Route(type, type.view(cursor), type instanceof PolledType ? null : audiences.apply(type));
            routes.put(type.key(), route);
            types = Stream.concat(types.stream(), Stream.of(type)).toList();
        }
        type.checkIs(route.type);
        if (type.supersedes(route.type)) {
            route.type = type;
            route.view = type.view(cursor);
        }
        return route;
    }

    private final class Delivery extends Drain {
        Delivery() {
            super(queue);
        }

        @Override
        void deliverRun(int first, long header) {
            Route route = route(EventFormat.key(header));
            Audience audience = route.audience;
            boolean relays = !muted && !EventFormat.is(header, EventFormat.HEARD);
            int at = first;
            do {
                if (relays) {
                    bus.relay(SimulationEvents.this, route.type, queue, at);
                }
                cursor.moveTo(at);
                if (audience != null && EventFormat.is(header, EventFormat.TARGETED)) {
                    audience.hearTargeted(route.view, queue.target(at));
                } else if (audience != null) {
                    audience.hearBroadcast(route.view);
                }
                at += EventFormat.length(header);
            } while (advance(at, header));
        }

        @Override
        EventType typeOf(int key) {
            return route(key).type;
        }
    }
}
