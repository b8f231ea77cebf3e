package dev.colonnade.simulation;

import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.ecs.internal.event.BusOwner;
import dev.colonnade.ecs.internal.event.EventPattern;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import java.util.function.Consumer;

/**
 * Carries events, first in, first out, between code outside a simulation and the entities inside.
 *
 * <p>What is emitted here reaches the entities of attached simulations when their next step starts. What entities and
 * systems emit reaches other entities within the step. Subscribers hear both at the next {@link #drain}, which ends
 * each {@link Simulation#step} and {@link Simulation#advance}; they hear an event once, however often its step is replayed.
 *
 * <p>A bus belongs to the thread that made it, and its simulations must run there too.
 */
public final class EventBus extends BusOwner {
    private final Bus bus = Bus.of(this);

    public EventBus() {}

    /** Makes an event's generated emitter. Keep it: it is valid as long as the bus, and makes no garbage. */
    public <T extends Emitter> T emitter(Class<T> emitter) {
        return GeneratedClasses.create(emitter, EventSink.class, bus.sink(typeOf(emitter), null));
    }

    /**
     * Makes an emitter whose events only the subscribers hear. They are no input to any simulation, so when they come, as
     * with the progress of a load, cannot change its state.
     */
    public <T extends Emitter> T subscriberEmitter(Class<T> emitter) {
        return GeneratedClasses.create(emitter, EventSink.class, bus.subscriberSink(typeOf(emitter)));
    }

    /**
     * Makes an emitter that any number of other threads may use at once, without locks. Their events join the bus at the
     * next step or drain, each thread's in its order. While 1 MiB of them are waiting, it returns false and queues nothing.
     *
     * @throws IllegalStateException unless Java was started with {@code --add-exports java.base/jdk.internal.misc=ALL-UNNAMED}
     */
    public <T extends Emitter> T remoteEmitter(Class<T> emitter) {
        return GeneratedClasses.create(emitter, EventSink.class, bus.remoteSink(typeOf(emitter), null));
    }

    /** Subscribes to the broadcasts of one type of event, named by its generated view. */
    public <V extends EventView> Subscription on(Class<V> view, Consumer<? super V> handler) {
        return subscribe(view, false, handler);
    }

    /**
     * Subscribes to the broadcasts that match a type's name, a pattern such as {@code level:*}, or {@code *}. The handler is
     * given each event's generated view, so {@code instanceof} narrows it.
     */
    public Subscription on(String pattern, Consumer<? super EventView> handler) {
        return bus.subscribe(new EventPattern(pattern), false, handler);
    }

    /** Like {@link #on(String, Consumer)}, but also hears the events that are sent to one entity. It is for logs and tools. */
    public Subscription trace(String pattern, Consumer<? super EventView> handler) {
        return bus.subscribe(new EventPattern(pattern), true, handler);
    }

    /** Like {@link #on(Class, Consumer)}, but also hears the events that are sent to one entity, as collisions are. */
    public <V extends EventView> Subscription trace(Class<V> view, Consumer<? super V> handler) {
        return subscribe(view, true, handler);
    }

    /**
     * Delivers the queued events to the subscribers, and those that they emit. If a handler throws, the others still hear
     * that event, and then the exception propagates and later events stay queued.
     *
     * @throws IllegalStateException naming the type, if events go on causing events without end
     */
    public void drain() {
        bus.drain();
    }

    /** Gives the bus to another thread, which must learn of it safely. */
    public void handOver(Thread newOwner) {
        bus.handOver(newOwner);
    }

    Bus internal() {
        return bus;
    }

    static EventType typeOf(Class<? extends Emitter> emitter) {
        return EventType.of(GeneratedClasses.sourceOf(emitter, "Emitter", "EMITTER"));
    }

    private <V extends EventView> Subscription subscribe(
            Class<V> view, boolean targetedToo, Consumer<? super V> handler) {
        EventType type = EventType.of(GeneratedClasses.sourceOf(view, "View of an event", "EVENT_VIEW"));
        bus.declare(type);
        @SuppressWarnings("unchecked") // The name is that type's alone on this bus, so its events come in this view.
        Consumer<EventView> widened = (Consumer<EventView>) handler;
        return bus.subscribe(new EventPattern(type.name()), targetedToo, widened);
    }
}
