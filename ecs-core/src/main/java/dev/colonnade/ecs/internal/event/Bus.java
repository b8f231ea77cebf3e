package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.world.World;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is behind the public bus: a queue for the subscribers outside, and the ways to and from attached simulations. */
public final class Bus {
    private final EventQueue queue = new EventQueue();

    private final Origins origins = new Origins(queue);
    private final Subscribers subscribers = new Subscribers(queue, origins, this::checkThread);
    private SimulationEvents[] attached = {};
    private SimulationEvents @Nullable [] replaying;
    private long epoch;
    private @Nullable RemoteRing ring;
    private Thread owner = Thread.currentThread();
    private boolean stepping;
    private boolean draining;

    public Bus() {}

    public static Bus of(BusOwner owner) {
        return owner.bus;
    }

    public Subscription subscribe(EventPattern pattern, boolean hearsTargeted, Consumer<? super EventView> handler) {
        checkThread();
        return subscribers.add(pattern, hearsTargeted, handler);
    }

    /** Claims a type's name on this bus. */
    public void declare(EventType type) {
        checkThread();
        subscribers.topic(type);
    }

    /** Throws as {@link #declare} would, and claims nothing. */
    public void check(EventType type) {
        subscribers.check(type);
    }

    /** A sink whose events only the subscribers hear. Entities get them another way, if at all. */
    public EventSink subscriberSink(EventType type) {
        checkThread();
        return new OutsideSink(this, queue, type, subscribers.topic(type), null).withoutEntities();
    }

    /** A sink for code outside, whose events go to every attached simulation, or only to the one given. */
    public EventSink sink(EventType type, @Nullable SimulationEvents only) {
        checkThread();
        return new OutsideSink(this, queue, type, subscribers.topic(type), only);
    }

    /** Like {@link #sink}, but any thread may use it. */
    public EventSink remoteSink(EventType type, @Nullable SimulationEvents only) {
        declare(type);
        if (ring == null) {
            if (!Object.class.getModule().isExported("jdk.internal.misc", Bus.class.getModule())) {
                throw new IllegalStateException("Events from other threads need Java to be started with"
                        + " --add-exports java.base/jdk.internal.misc=ALL-UNNAMED");
            }
            ring = new RemoteRing();
        }
        return ring.sink(type, new OutsideSink(this, queue, type, subscribers.topic(type), only));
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
        epoch++;
    }

    public void detach(SimulationEvents simulation) {
        if (isAttached(simulation)) {
            checkThread();
            attached = Stream.of(attached).filter(other -> other != simulation).toArray(SimulationEvents[]::new);
            epoch++;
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
    void setStepping(boolean value) {
        stepping = value;
        epoch++;
    }

    /** While a simulation replays, what is emitted from outside is a correction, which must reach no other. */
    void setReplaying(SimulationEvents @Nullable [] alone) {
        replaying = alone;
        epoch++;
    }

    /** Notes that an attached simulation's tick has changed other than by a step. */
    void noteRestore() {
        epoch++;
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
        if (replaying != null) {
            throw new IllegalStateException(
                    "A correction cannot drain the bus, which would put present events in the past");
        }
        if (draining) {
            return;
        }
        pollRemote();
        draining = true;
        try {
            subscribers.run();
        } finally {
            draining = false;

            if (queue.isEmpty()) {
                origins.clear();
                epoch++;
            }
        }
    }

    public void handOver(Thread newOwner) {
        checkThread();
        owner = newOwner;
    }

    public void checkThread() {
        checkThread("Other threads emit through a remoteEmitter.");
    }

    public void checkThread(String remedy) {
        if (owner != Thread.currentThread()) {
            throw wrongThread(remedy);
        }
    }

    /** Passes on an event that a simulation is delivering to its own entities. */
    void relay(SimulationEvents source, EventType type, EventQueue from, int at) {
        if (!isAttached(source)) {
            return;
        }
        long header = from.get(at);
        boolean targeted = EventFormat.is(header, EventFormat.TARGETED);
        if (subscribers.topic(type).isHeard(targeted)) {
            setOrigin(type, source.world());
            int length = EventFormat.length(header);
            int copy =
                    queue.addCopy(type, from, at, length, EventFormat.flags(header) | EventFormat.HAS_TARGET_SERIAL, 1);
            queue.set(copy + length, EventCursor.serialOf(source.world(), from.target(at)));
        }
        if (!targeted) {
            for (SimulationEvents other : attached) {
                if (other != source && other.hears(type)) {
                    other.receive(type, from, at);
                }
            }
        }
    }

    /** A count that rises when a step starts, or the attached simulations, their ticks or the queue's origin may change. */
    long epoch() {
        return epoch;
    }

    /** The simulations that what is emitted from outside reaches now. Not to be changed. */
    SimulationEvents[] reachable() {
        return replaying == null ? attached : replaying;
    }

    void setOrigin(EventType next, @Nullable World world) {
        if (origins.write(next, world)) {
            epoch++;
        }
    }

    public void checkOutsideStep() {
        checkThread();
        if (stepping) {
            throw new IllegalStateException("The bus cannot be used from inside a step, which a rollback runs again."
                    + " In a behavior or system, take the event's Emitter as a parameter.");
        }
    }

    private IllegalStateException wrongThread(String remedy) {
        return new IllegalStateException("The event bus belongs to thread '%s', not '%s'. %s"
                .formatted(owner.getName(), Thread.currentThread().getName(), remedy));
    }
}
