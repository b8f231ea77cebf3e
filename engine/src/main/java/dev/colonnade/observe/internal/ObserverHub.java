package dev.colonnade.observe.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.event.EventPattern;
import dev.colonnade.input.Action;
import dev.colonnade.observe.EntityState;
import dev.colonnade.observe.ObservedEvent;
import dev.colonnade.observe.Observers;
import dev.colonnade.observe.Watch;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jctools.queues.atomic.MpscUnboundedAtomicArrayQueue;

/** Takes in watches from any thread, and feeds them on the game's. */
public final class ObserverHub implements Observers, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Observers.class.getName());

    /** One watch as the game's thread sees it. */
    private record Entry(BooleanSupplier isClosed, Runnable update, Subscription subscription) {}

    private final EventBus bus;
    private final Supplier<Simulation> simulation;
    private final Queue<Supplier<Entry>> starting = new MpscUnboundedAtomicArrayQueue<>(16);
    private final List<Entry> entries = new ArrayList<>();

    public ObserverHub(EventBus bus, Supplier<Simulation> simulation) {
        this.bus = bus;
        this.simulation = simulation;
    }

    @Override
    public Watch<Optional<EntityState>> entity(String id) {
        Objects.requireNonNull(id, "id");
        return poll(Optional.empty(), bound -> {
            long entity = bound.find(id);
            return entity == Entities.NONE ? Optional.empty() : Optional.of(EntityState.of(bound, entity));
        });
    }

    @Override
    public Watch<List<EntityState>> tagged(String tag) {
        return entities(Filter.with().tagged(tag));
    }

    @Override
    public Watch<List<EntityState>> tagged(String tag, Class<?> behavior) {
        if (!behavior.isAnnotationPresent(Behavior.class)) {
            throw new IllegalArgumentException(behavior.getName() + " is not marked @Behavior");
        }
        return entities(Filter.with(behavior).tagged(tag));
    }

    @Override
    public Watch<Double> action(String name) {
        return action(name, 0);
    }

    @Override
    public Watch<Double> action(String name, int player) {
        String type = "action:" + Action.analog(name).name();
        if (player < 0 || player >= Actions.MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "A player must be from 0 to " + (Actions.MAX_PLAYERS - 1) + ", not " + player);
        }
        WatchedValue<Double> watch = new WatchedValue<>(0.0);
        starting.add(() -> new Entry(watch::isClosed, () -> {}, bus.on(type, event -> {
            Json payload = event.payload();
            if (Long.valueOf(player).equals(payload.get("player").value())) {
                switch (payload.get("value").value()) {
                    case Boolean down -> watch.set(down ? 1.0 : 0.0);
                    case Number level -> watch.set(level.doubleValue());
                    case null, default -> {}
                }
            }
        })));
        return watch;
    }

    @Override
    public Subscription events(String pattern, Executor executor, Consumer<? super ObservedEvent> handler) {
        EventPattern checked = new EventPattern(pattern);
        AtomicBoolean closed = new AtomicBoolean();
        starting.add(() -> new Entry(closed::get, () -> {}, bus.on(checked.text(), view -> {
            ObservedEvent event = ObservedEvent.of(view);
            Runnable call = () -> {
                if (!closed.get()) {
                    handler.accept(event);
                }
            };
            if (!closed.get() && !hand(executor, call)) {
                closed.set(true);
            }
        })));
        return () -> closed.set(true);
    }

    /** Starts new watches, drops closed ones and copies the entities. Call it on the simulation's thread, between steps. */
    public void update() {
        subscribe();
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).isClosed().getAsBoolean()) {
                entries.remove(i).subscription().close();
            }
        }
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).update().run();
        }
    }

    /** Has the watches that were started since the last update hear events from now on. An engine does it before each frame. */
    public void subscribe() {
        for (Supplier<Entry> next = starting.poll(); next != null; next = starting.poll()) {
            entries.add(next.get());
        }
    }

    /** Ends all watches, which keep their last values. Call it on the simulation's thread. */
    @Override
    public void close() {
        starting.clear();
        entries.forEach(entry -> entry.subscription().close());
        entries.clear();
    }

    /** Returns false if the executor has shut down, which ends its watch and not the game. */
    static boolean hand(Executor executor, Runnable call) {
        try {
            executor.execute(call);
            return true;
        } catch (RejectedExecutionException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "An observer was dropped, because its executor refused it: " + e.getMessage());
            return false;
        }
    }

    private Watch<List<EntityState>> entities(Filter filter) {
        return poll(
                List.of(),
                bound -> LongStream.of(bound.query(filter).toArray())
                        .mapToObj(entity -> EntityState.of(bound, entity))
                        .toList());
    }

    private <T> Watch<T> poll(T first, Function<Simulation, T> reader) {
        WatchedValue<T> watch = new WatchedValue<>(first);
        starting.add(() -> new Entry(watch::isClosed, () -> watch.set(reader.apply(simulation.get())), () -> {}));
        return watch;
    }
}
