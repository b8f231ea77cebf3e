package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where code outside a simulation emits one type of event: into the bus's queue, and from there into inboxes. It keeps none of
 * the bus's simulations, or each emitter would hold on to the closed level in which it was last used.
 */
final class OutsideSink extends EventSink {
    private final Bus bus;
    private final EventQueue queue;
    private final EventType type;
    private final Subscribers.Topic topic;
    private final @Nullable SimulationEvents only;

    /** The bus's {@linkplain Bus#epoch epoch} when this last made sure of the fields below, and of the queue's origin. */
    private long epoch = -1;

    /** For each simulation that it {@linkplain #reached reaches}, whether that one takes the type. */
    private boolean[] hearing = {};

    private boolean reachesSubscribers;
    private boolean reachesEntities = true;

    /** Whether committing the event at hand takes nothing more than leaving it in the bus's queue. */
    private boolean staysAsItIs;

    /** Its events go to every attached simulation, or only to the one given. */
    OutsideSink(Bus bus, EventQueue queue, EventType type, Subscribers.Topic topic, @Nullable SimulationEvents only) {
        this.bus = bus;
        this.queue = queue;
        this.type = type;
        this.topic = topic;
        this.only = only;
    }

    @Override
    public int claim(boolean targeted, long target, int payloadWords) {
        bus.checkThread();
        if (epoch != bus.epoch()) {
            prepare();
        }
        int length = EventFormat.PAYLOAD + payloadWords;
        return EventFormat.PAYLOAD
                + (targeted ? addTargeted(target, length) : queue.add(type, 0, Entities.NONE, length));
    }

    @Override
    public void put(int index, long word) {
        queue.set(index, word);
    }

    @Override
    public void commit(int payload) {
        if (!staysAsItIs) {
            spread(payload - EventFormat.PAYLOAD);
        }
    }

    /** Keeps its events out of the inboxes. Call it before the first. */
    OutsideSink withoutEntities() {
        reachesEntities = false;
        return this;
    }

    /** Whether another sink sends the same type to the same place. */
    boolean isLike(OutsideSink other) {
        return type.equals(other.type) && Objects.equals(only, other.only);
    }

    /** Whether its one simulation has been closed. */
    boolean leadsNowhere() {
        return only != null && only.world().isClosed();
    }

    private void prepare() {
        bus.checkOutsideStep();
        if (only != null) {
            only.world().gate().direct().check();
        }
        reachesSubscribers = only == null || bus.isAttached(only);
        if (reachesSubscribers) {
            bus.setOrigin(type, origin());
        }
        if (hearing.length < reachedCount()) {
            hearing = new boolean[reachedCount()];
        }
        staysAsItIs = reachesSubscribers;
        for (int i = 0; i < reachedCount(); i++) {
            hearing[i] = reachesEntities && reached(i).hears(type);
            staysAsItIs &= !hearing[i];
        }
        if (only == null) {
            epoch = bus.epoch();
        }
    }

    private int reachedCount() {
        return only == null ? bus.reachable().length : 1;
    }

    private SimulationEvents reached(int index) {
        return only == null ? bus.reachable()[index] : only;
    }

    private @Nullable World origin() {
        return reachedCount() == 0 ? null : reached(0).world();
    }

    private int addTargeted(long target, int length) {
        if (only == null && bus.reachable().length > 1) {
            throw new IllegalStateException("A handle means something in one simulation only, and several are"
                    + " attached. Send '" + type.name() + "' through an emitter of that simulation.");
        }
        staysAsItIs = false;
        if (!topic.isHeard(true)) {
            return queue.add(type, EventFormat.TARGETED, target, length);
        }
        int at = queue.add(type, EventFormat.TARGETED | EventFormat.HAS_TARGET_SERIAL, target, length + 1);
        queue.set(at + length, EventCursor.serialOf(origin(), target));
        return at;
    }

    private void spread(int at) {
        for (int i = 0; i < reachedCount(); i++) {
            if (hearing[i]) {
                reached(i).receive(type, queue, at);
            }
        }
        if (!reachesSubscribers || (EventFormat.is(queue.get(at), EventFormat.TARGETED) && !topic.isHeard(true))) {
            queue.retract(at);
        }
    }
}
