package dev.colonnade.simulation;

import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.internal.behavior.Behaviors;
import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.event.StepActions;
import dev.colonnade.ecs.internal.schedule.Scheduler;
import dev.colonnade.ecs.internal.schedule.Surroundings;
import dev.colonnade.ecs.internal.schedule.SystemDeclaration;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.Gate;
import dev.colonnade.ecs.internal.world.StateHash;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WorldCopier;
import dev.colonnade.storage.internal.Image;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a simulation, and what takes all of them: a step, a hash, a snapshot and a restore. */
final class Core implements AutoCloseable {
    final Environment environment;
    final World world;
    final SimulationEvents events;
    final Behaviors behaviors;
    final Scheduler scheduler;
    final FollowingServices followers;
    final WorldCopier copier;
    final SnapshottedServices services;

    private final Bus bus;
    private final StepActions actions;
    private Set<String> declared = Set.of();
    private @Nullable Throwable failure;
    private long stepsRun;

    /** {@code view} is only handed on, so it need not be ready yet. */
    Core(Environment environment, List<SystemDeclaration> systems, Bus bus, SimulationView view) {
        this.environment = environment;
        this.bus = bus;
        world = environment.world();
        events = new SimulationEvents(world, bus);
        actions = environment.find(StepActions.class, "The simulation");
        actions.join(events);
        behaviors = new Behaviors(environment, events, view);
        scheduler = new Scheduler(systems, new Surroundings(environment, events, behaviors));
        followers = new FollowingServices(environment);
        copier = new WorldCopier(world);
        services = new SnapshottedServices(environment.services());
    }

    /** Notes that the building is over, so that components met from now on are known only to this run. */
    void built() {
        declared = world.records().addable().keySet();
    }

    long stepsRun() {
        return stepsRun;
    }

    /** Runs a step with the input that is in the inbox. {@code isNew} is false if subscribers have heard it end before. */
    void step(boolean isNew) {
        checkSound();

        followers.beforeStep();
        scheduler.profiler().beginStep();
        world.gate().enter(Gate.Phase.BUSY);
        behaviors.beginStep();
        events.setStepping(true);
        try {
            takeInput();
            runLogic();
            if (isNew) {
                events.unmute();
            }
            try {
                events.drain();
                runAfterEvents();
            } finally {
                if (isSound()) {
                    completeTick();
                }
            }
        } finally {
            actions.clear();
            events.setStepping(false);
            behaviors.endStep();
            world.gate().enter(Gate.Phase.IDLE);
            scheduler.profiler().endStep();
        }
        followers.settle();
    }

    void runSystem(String name) {
        checkSound();
        world.gate().enter(Gate.Phase.BUSY);
        try {
            scheduler.runAlone(name);
        } catch (SystemException e) {
            failure = e;
            throw e;
        } finally {
            world.gate().enter(Gate.Phase.IDLE);
        }
    }

    long hash() {
        Hasher hasher = StateHash.of(world);
        events.hash(hasher);
        scheduler.hash(hasher);
        behaviors.newcomers().hash(hasher);
        return hasher.value();
    }

    long eventsHash() {
        Hasher hasher = new Hasher();
        events.hash(hasher);
        return hasher.value();
    }

    long systemsHash() {
        Hasher hasher = new Hasher();
        scheduler.hash(hasher);
        behaviors.newcomers().hash(hasher);
        return hasher.value();
    }

    void save(Snapshot snapshot) {
        checkSound();
        Image image = snapshot.beginWriting();
        copier.save(image);
        services.save(image, snapshot.checkpoints());
        events.save(image);
        scheduler.save(image);
        behaviors.newcomers().save(image);
        copier.saveMarks(image);
        snapshot.finish(summary(world.tick(), eventsHash(), systemsHash()));
    }

    Snapshot.Summary summary(long tick, long eventsHash, long systemsHash) {
        return new Snapshot.Summary(tick, eventsHash, systemsHash, services.types(), services.names(), declared);
    }

    void restore(Snapshot snapshot) {
        services.checkSame(snapshot.summary().services());
        Image.Reader image = snapshot.reader();
        copier.restore(image);
        try {
            services.restore(image, snapshot.checkpoints());
            events.restore(image);
            scheduler.restore(image);
            behaviors.newcomers().restore(image);
            behaviors.afterRestore();
            copier.restoreMarks(image);
            failure = null;
        } catch (RuntimeException | Error e) {
            failure = e;
            throw e;
        }
        followers.settle();
    }

    /** Makes a change that may fail half way, and then goes back to the state before it, if that was sound. */
    <T> T allOrNothing(Supplier<T> change) {
        if (!isSound()) {
            return change.get();
        }
        Snapshot before = new Snapshot();
        save(before);
        try {
            return change.get();
        } catch (RuntimeException | Error e) {
            restore(before);
            throw e;
        }
    }

    boolean isSound() {
        return failure == null;
    }

    void checkSound() {
        if (failure != null) {
            throw new IllegalStateException(
                    "The simulation '%s' cannot go on: %s. Its state can still be read, and a snapshot restored."
                            .formatted(world.name(), cause(failure)),
                    failure);
        }
    }

    @Override
    public void close() {
        try {
            followers.close();
        } finally {
            bus.detach(events);
            world.gate().enter(Gate.Phase.BUSY);
            scheduler.close();
            world.close();
        }
    }

    /** If a hook throws, the step is started again later, and its logic must then poll what it would have now. */
    private void takeInput() {
        events.admitInbox(actions);
        try {
            events.drain();
        } catch (RuntimeException | Error e) {
            actions.putBack(events.inbox().queue());
            throw e;
        }
    }

    private void runLogic() {
        try {
            scheduler.profiler().behaviors().begin();
            behaviors.update();
            scheduler.profiler().behaviors().end();
            scheduler.run();
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        }
    }

    private void runAfterEvents() {
        if (scheduler.runsAfterEvents()) {
            try {
                scheduler.runAfterEvents();
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
            events.drain();
        }
    }

    private void completeTick() {
        world.completeTick();
        stepsRun++;
        // Whatever changes before the next step has a mark of its own, which is how a history notices.
        world.storage().clock().advanceMark();
    }

    private static String cause(Throwable failure) {
        return switch (failure) {
            case SystemException e -> e.systemName() + " failed and left a step half done";
            case BehaviorException e -> e.behaviorName() + " failed and left a step half done";
            default -> "a step or a restore was left half done";
        };
    }
}
