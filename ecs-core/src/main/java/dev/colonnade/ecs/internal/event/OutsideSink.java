package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.world.World;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where code outside a simulation emits one type of event: into the bus's queue, and from there into inboxes. */
final class OutsideSink extends EventSink {
    private final Bus bus;
    private final EventQueue queue;
    private final EventType type;
    private final Subscribers.Topic topic;
    private final @Nullable SimulationEvents only;

    /** The bus's {@linkplain Bus#epoch epoch} when this last made sure of the fields below, and of the queue's origin. */
    private long epoch = -1;

    private SimulationEvents @Nullable [] attached;
    private SimulationEvents[] hearers = {};
    private @Nullable World origin;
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
        if (!Arrays.equals(attached, bus.reachable())) {
            SimulationEvents[] reached = only == null ? bus.reachable() : new SimulationEvents[] {only};
            origin = reached.length == 0 ? null : reached[0].world();
            hearers = Stream.of(reached)
                    .filter(simulation -> reachesEntities && simulation.hears(type))
                    .toArray(SimulationEvents[]::new);
            reachesSubscribers = only == null || bus.isAttached(only);
            attached = bus.reachable();
        }
        if (reachesSubscribers) {
            bus.setOrigin(type, origin);
        }
        staysAsItIs = reachesSubscribers && hearers.length == 0;
        if (only == null) {
            epoch = bus.epoch();
        }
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
        queue.set(at + length, EventCursor.serialOf(origin, target));
        return at;
    }

    private void spread(int at) {
        for (SimulationEvents simulation : hearers) {
            simulation.receive(type, queue, at);
        }
        if (!reachesSubscribers || (EventFormat.is(queue.get(at), EventFormat.TARGETED) && !topic.isHeard(true))) {
            queue.retract(at);
        }
    }
}
