package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is behind the public bus: a queue for the subscribers outside, and the ways to and from attached simulations. */
public final class Bus {
    private final EventQueue queue = new EventQueue();

    /** The simulations that queued events came from, or went to. */
    private final List<World> origins = new ArrayList<>();

    private final EventCursor cursor = new EventCursor(queue, origins);
    private final Subscribers subscribers = new Subscribers(cursor, this::checkThread);
    private final Delivery delivery = new Delivery();
    private SimulationEvents[] attached = {};
    private @Nullable RemoteRing ring;
    private Thread owner = Thread.currentThread();
    private boolean stepping;
    private boolean draining;

    public Bus() {}

    public Subscription subscribe(EventPattern pattern, boolean hearsTargeted, Consumer<? super EventView> handler) {
        checkThread();
        return subscribers.add(pattern, hearsTargeted, handler);
    }

    /** Claims a type's name on this bus. */
    public void declare(EventType type) {
        checkThread();
        subscribers.topic(type);
    }

    /** A sink for code outside, whose events go to every attached simulation, or only to the one given. */
    public EventSink sink(EventType type, @Nullable SimulationEvents only) {
        declare(type);
        return new OutsideSink(type, only);
    }

    /** A sink that any thread may use. */
    public EventSink remoteSink(EventType type) {
        declare(type);
        if (ring == null) {
            if (!Object.class.getModule().isExported("jdk.internal.misc", Bus.class.getModule())) {
                throw new IllegalStateException("Events from other threads need Java to be started with"
                        + " --add-exports java.base/jdk.internal.misc=ALL-UNNAMED");
            }
            ring = new RemoteRing();
        }
        return ring.sink(type, new OutsideSink(type, null));
    }

    public void attach(SimulationEvents simulation) {
        checkThread();
        if (isAttached(simulation)) {
            return;
        }
        String name = simulation.world().name();
        if (Stream.of(attached).anyMatch(other -> other.world().name().equals(name))) {
            throw new IllegalStateException("Another simulation named '" + name + "' is attached to the bus, and their"
                    + " IDs would clash. Detach it first.");
        }
        attached = Stream.concat(Stream.of(attached), Stream.of(simulation)).toArray(SimulationEvents[]::new);
    }

    public void detach(SimulationEvents simulation) {
        if (isAttached(simulation)) {
            checkThread();
            attached = Stream.of(attached).filter(other -> other != simulation).toArray(SimulationEvents[]::new);
        }
    }

    public boolean isAttached(SimulationEvents simulation) {
        for (SimulationEvents other : attached) {
            if (other == simulation) {
                return true;
            }
        }
        return false;
    }

    /** While a simulation steps, what is emitted from outside is refused, since a replay would emit it again. */
    public void setStepping(boolean value) {
        stepping = value;
    }

    /** Takes in what other threads have emitted so far. */
    public void pollRemote() {
        checkThread();
        if (ring != null) {
            ring.poll();
        }
    }

    /** Delivers the queue to the subscribers. From inside a handler it does nothing, since that is under way. */
    public void drain() {
        checkOutsideStep();
        if (draining) {
            return;
        }
        pollRemote();
        draining = true;
        try {
            delivery.run();
        } finally {
            draining = false;
            cursor.leave();
            if (queue.isEmpty()) {
                origins.clear();
            }
        }
    }

    public void handOver(Thread newOwner) {
        checkThread();
        owner = newOwner;
    }

    public void checkThread() {
        if (owner != Thread.currentThread()) {
            throw new IllegalStateException(
                    "The event bus belongs to thread '%s', not '%s'. Other threads emit through a remoteEmitter."
                            .formatted(owner.getName(), Thread.currentThread().getName()));
        }
    }

    /** Passes on an event that a simulation is delivering to its own entities. */
    void relay(SimulationEvents source, EventType type, EventQueue from, int at) {
        if (!isAttached(source)) {
            return;
        }
        long header = from.get(at);
        if (subscribers.topic(type).isHeard(header)) {
            int length = EventFormat.length(header);
            int flags = EventFormat.flags(header) | EventFormat.HAS_ORIGIN;
            int copy = queue.addCopy(type, from, at, length, flags, EventFormat.TRAILER_WORDS);
            writeOrigin(copy + length, source.world(), from.target(at));
        }
        if (!EventFormat.is(header, EventFormat.TARGETED)) {
            for (SimulationEvents other : attached) {
                if (other != source) {
                    other.receive(type, from, at);
                }
            }
        }
    }

    private void writeOrigin(int index, World world, long target) {
        if (!origins.contains(world)) {
            origins.add(world);
        }
        queue.set(index, world.isAlive(target) ? world.serial(target) : 0);
        queue.set(index + 1, EventFormat.origin(origins.indexOf(world), world.tick()));
    }

    private void checkOutsideStep() {
        checkThread();
        if (stepping) {
            throw new IllegalStateException("The bus cannot be used from inside a step, which a rollback runs again."
                    + " In a behavior or system, take the event's Emitter as a parameter.");
        }
    }

    private final class OutsideSink extends EventSink {
        private final EventType type;
        private final @Nullable SimulationEvents only;

        OutsideSink(EventType type, @Nullable SimulationEvents only) {
            this.type = type;
            this.only = only;
        }

        @Override
        public int claim(boolean targeted, long target, int payloadWords) {
            checkOutsideStep();
            int flags = targeted ? EventFormat.TARGETED : 0;
            int length = EventFormat.PAYLOAD + payloadWords;
            if (only == null && attached.length == 0) {
                return queue.add(type, flags, target, length) + EventFormat.PAYLOAD;
            }
            World world = addressee(targeted);
            int at = queue.add(type, flags | EventFormat.HAS_ORIGIN, target, length + EventFormat.TRAILER_WORDS);
            writeOrigin(at + length, world, target);
            return at + EventFormat.PAYLOAD;
        }

        @Override
        public void put(int index, long word) {
            queue.set(index, word);
        }

        @Override
        public void commit(int payload) {
            int at = payload - EventFormat.PAYLOAD;
            if (only == null) {
                for (SimulationEvents simulation : attached) {
                    simulation.receive(type, queue, at);
                }
                return;
            }
            only.receive(type, queue, at);
            if (!isAttached(only)) {
                queue.retract(at);
            }
        }

        private World addressee(boolean targeted) {
            if (only != null) {
                only.world().gate().direct().check();
                return only.world();
            }
            if (targeted && attached.length > 1) {
                throw new IllegalStateException("A handle means something in one simulation only, and several are"
                        + " attached. Send '" + type.name() + "' through an emitter of that simulation.");
            }
            return attached[0].world();
        }
    }

    private final class Delivery extends Drain {
        Delivery() {
            super(queue);
        }

        @Override
        void deliver(int at, long header) {
            cursor.moveTo(at);
            subscribers.topic(EventFormat.key(header)).deliver(header);
        }

        @Override
        EventType typeOf(int key) {
            return subscribers.topic(key).type;
        }
    }
}
