package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.ToJson;
import dev.colonnade.ecs.internal.world.World;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The event of a queue that is being delivered. Generated views read through it, and throw while it is at none. */
public final class EventCursor {
    private static final int NOWHERE = -1;

    /** The base of generated views. */
    public abstract static class View implements EventView {
        protected final EventCursor cursor;
        private final EventType type;

        protected View(EventType type, EventCursor cursor) {
            this.type = type;
            this.cursor = cursor;
        }

        @Override
        public final String eventType() {
            return type.name();
        }

        @Override
        public final long eventTick() {
            cursor.at();
            return cursor.tick.getAsLong();
        }

        @Override
        public final long senderEntity() {
            return cursor.queue.sender(cursor.at());
        }

        @Override
        public final Optional<String> senderId() {
            return Optional.ofNullable(cursor.idOf(cursor.senderSerial()));
        }

        @Override
        public final long targetEntity() {
            return cursor.queue.target(cursor.at());
        }

        @Override
        public final Optional<String> targetId() {
            return Optional.ofNullable(cursor.idOf(cursor.targetSerial()));
        }

        @Override
        public final Json payload() {
            Encoded leaves = new Encoded(type.leaves().size());
            copyTo(leaves);
            World world = cursor.world.get();
            return Json.of(ToJson.of(type.shape(), leaves, world == null || world.isClosed() ? null : world));
        }

        public final void copyTo(Encoded leaves) {
            for (int leaf = 0; leaf < leaves.words.length; leaf++) {
                leaves.words[leaf] = cursor.word(leaf);
                leaves.packed[leaf] = type.leaves().get(leaf).isBoxed() ? cursor.packed(leaf) : null;
            }
        }

        @Override
        public final String toString() {
            return cursor.at == NOWHERE ? type.name() : type.name() + " " + payload();
        }
    }

    private final EventQueue queue;
    private final Supplier<@Nullable World> world;
    private final LongSupplier tick;
    private int at = NOWHERE;

    /** The suppliers say which simulation the event at hand belongs to, and which tick. */
    EventCursor(EventQueue queue, Supplier<@Nullable World> world, LongSupplier tick) {
        this.queue = queue;
        this.world = world;
        this.tick = tick;
    }

    public long word(int leaf) {
        return queue.get(at() + EventFormat.PAYLOAD + leaf);
    }

    public @Nullable Object packed(int leaf) {
        return queue.packed(at(), leaf);
    }

    void moveTo(int event) {
        at = event;
    }

    void leave() {
        at = NOWHERE;
    }

    private int at() {
        if (at == NOWHERE) {
            throw new IllegalStateException(
                    "An event was used after the call that it was given to. Copy it with get().");
        }
        return at;
    }

    private long header() {
        return queue.get(at());
    }

    /** Zero if there is no sender. */
    private long senderSerial() {
        return EventFormat.is(header(), EventFormat.HAS_SENDER)
                ? queue.get(at() + EventFormat.bareLength(header()) + 1)
                : 0;
    }

    /** Zero if there is no target, or it is dead. */
    private long targetSerial() {
        if (EventFormat.is(header(), EventFormat.HAS_TARGET_SERIAL)) {
            return queue.get(at() + EventFormat.length(header()) - 1);
        }
        return serialOf(world.get(), queue.target(at()));
    }

    /** Zero unless the entity is alive. */
    static long serialOf(@Nullable World world, long entity) {
        return world != null && entity != Entities.NONE && world.isAlive(entity) ? world.serial(entity) : 0;
    }

    private @Nullable String idOf(long serial) {
        World origin = world.get();
        return serial == 0 || origin == null ? null : origin.ids().idOf(serial);
    }
}
