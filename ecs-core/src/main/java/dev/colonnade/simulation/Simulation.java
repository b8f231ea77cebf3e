package dev.colonnade.simulation;

import dev.colonnade.ecs.Accessor;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.ecs.internal.behavior.OperationAccess;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.schedule.SystemDeclaration;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import dev.colonnade.ecs.internal.world.EntityCopier;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One world: its entities, resources, behaviors and systems, advanced in fixed steps. The same calls give the same state
 * on any number of threads, with SIMD or without.
 *
 * <p>A simulation belongs to one thread, and is used between steps; systems and behaviors reach it through their
 * parameters. A change from anywhere else throws {@link IllegalStateException}, as does any use of its state after
 * {@link #close}. A change that would go over the memory budget throws {@link MemoryBudgetException} and changes nothing.
 */
public final class Simulation extends EntityStore implements AutoCloseable {

    private final SimulationBuilder recipe;
    private final EventBus bus;
    private final boolean sharesBus;
    private final Core core;
    private final StepDriver driver;
    private final Systems systems;

    Simulation(
            SimulationBuilder recipe,
            Environment environment,
            List<SystemDeclaration> declarations,
            @Nullable EventBus shared,
            FixedStep clock) {
        super(environment.world());
        this.recipe = recipe;
        sharesBus = shared != null;
        bus = shared == null ? new EventBus() : shared;
        core = new Core(environment, declarations, bus.internal(), this);
        driver = new StepDriver(core, bus.internal(), clock);
        systems = new Systems(core);
        environment.provide(EngineAccess.class, new SimulationAccess(environment, driver));
        recipe.namedEvents().forEach(core.events::declare);
        if (!sharesBus) {
            bus.internal().attach(core.events);
        }
    }

    /** Starts describing a simulation. Its name starts each minted ID, and is the default seed. */
    public static SimulationBuilder builder(String name) {
        return new SimulationBuilder(name);
    }

    // Time

    /**
     * Runs one fixed step: the input, the behaviors, the systems, and the events that those emitted. Then it drains the bus.
     *
     * @throws SystemException if a system fails. The state can then be read, but not stepped until a restore.
     * @throws BehaviorException if a hook fails. After an update hook, that is as for a system. After an event's hook, the
     *     later events stay queued and the next step goes on with them.
     */
    public void step() {
        driver.step();
    }

    /**
     * Runs as many whole steps as the time covers, up to the catch-up cap, and keeps the fraction for the next call. Then
     * it drains the bus, also if no step was due. Steps that {@linkplain #isReady wait for input} stay due.
     *
     * @return the number of steps run
     */
    public int advance(double elapsedSeconds) {
        return advance(elapsedSeconds, () -> {});
    }

    /** Like {@link #advance(double)}, with something to do after each step. */
    public int advance(double elapsedSeconds, Runnable afterEachStep) {
        return driver.advance(elapsedSeconds, afterEachStep);
    }

    /** Whether the next step has its input, which a lockstep or a replay can hold back. */
    public boolean isReady() {
        return driver.isReady();
    }

    /** Whether the caller may use all of the simulation: this is its thread, and no step, hook or system is running. */
    public boolean isIdle() {
        return direct.isHeld();
    }

    /**
     * Whether a {@link History} is replaying steps that have run before. A service with effects outside the simulation
     * holds them back meanwhile. The state must never depend on it.
     */
    public boolean isReplaying() {
        return driver.isReplaying();
    }

    /**
     * While paused, {@link #advance} runs no step, and {@code action:*} events are not kept for the entities; other events
     * wait for them. Subscribers hear all as usual, and {@link #step} still works. It is no part of the state.
     */
    public void setPaused(boolean paused) {
        direct.check();
        core.events.inbox().setPaused(paused);
    }

    public boolean isPaused() {
        return core.events.inbox().isPaused();
    }

    /** How far {@link #advance} has got towards the next step, from 0 to 1. */
    public float interpolation() {
        return driver.fraction();
    }

    /** The steps that this object has run, replayed ones included. */
    public long stepsRun() {
        return core.stepsRun();
    }

    /** The length of the fixed step. */
    public double stepSeconds() {
        return core.environment.stepSeconds();
    }

    // Accessors and services

    /**
     * Makes a record's generated {@code Lookup} or {@code Editor}, or a behavior's {@code Ops}. They reach any entity by its
     * handle and allocate nothing. Keep it: it is valid as long as the simulation.
     */
    public <T extends Accessor> T access(Class<T> accessor) {
        direct.check();
        Class<?> source = GeneratedClasses.sourceOf(accessor, "Lookup, Editor or Ops", "LOOKUP", "EDITOR", "OPS");
        if (source.isAnnotationPresent(Behavior.class)) {
            return GeneratedClasses.create(accessor, OperationAccess.class, core.behaviors.operations(source, direct));
        }
        return GeneratedClasses.create(
                accessor, HandleAccess[].class, HandleAccess.of(world, record(source, direct), direct));
    }

    /** Whether the builder was given a service of exactly this type. */
    public boolean hasService(Class<?> type) {
        return core.environment.services().containsKey(type);
    }

    /** The object that systems and behaviors get for a parameter of this type. */
    public <T> T service(Class<T> type) {
        return core.environment.find(type, "The caller");
    }

    // Events

    /** The bus that the builder named, or else the simulation's own, to which it is always attached. */
    public EventBus bus() {
        return bus;
    }

    /** Like the bus's {@link EventBus#emitter}, but of the simulations on the bus its events reach only this one. */
    public <T extends Emitter> T emitter(Class<T> emitter) {
        direct.check();
        return GeneratedClasses.create(
                emitter, EventSink.class, bus.internal().sink(EventBus.typeOf(emitter), core.events));
    }

    /** Like the bus's {@link EventBus#remoteEmitter}, but of the simulations on the bus its events reach only this one. */
    public <T extends Emitter> T remoteEmitter(Class<T> emitter) {
        direct.check();
        return GeneratedClasses.create(
                emitter, EventSink.class, bus.internal().remoteSink(EventBus.typeOf(emitter), core.events));
    }

    /**
     * Joins the bus that the builder named, which then gets what the entities have emitted since the last step. Until then
     * they hear only one another, and nothing outside hears them.
     *
     * @throws IllegalStateException if the builder named none, or a simulation of this name is attached to it
     */
    public void attach() {
        checkSharesBus();
        bus.internal().attach(core.events);
        core.events.tellBus();
    }

    /** Leaves the bus. What is in the inbox stays there. */
    public void detach() {
        checkSharesBus();
        bus.internal().detach(core.events);
    }

    // Snapshots

    /** Copies the whole state. */
    public Snapshot snapshot() {
        return snapshot(new Snapshot());
    }

    /** Overwrites a snapshot that is no longer needed, reusing its memory, and returns it. */
    public Snapshot snapshot(Snapshot reused) {
        direct.check();
        core.save(reused);
        return reused;
    }

    /**
     * Goes back, or forward, to a snapshot of this simulation or of another with its name, resources and entity classes.
     * Accessors, queries and subscriptions stay valid, and handles mean what they did then. Transient fields are null, and
     * the only hooks that run are {@code @OnStateReady}.
     *
     * @throws IllegalArgumentException if the snapshot is of another game; then nothing has changed
     */
    public void restore(Snapshot snapshot) {
        driver.checkBetweenSteps();
        core.restore(snapshot);
        driver.forgetSteps();
    }

    /**
     * Builds a new simulation as this one was built, restores a snapshot into it, and leaves this one untouched. The new one
     * has no retired IDs, and is not attached to a shared bus.
     */
    public Simulation buildFromSnapshot(Snapshot snapshot) {
        recipe.checkSharesNoState();
        Simulation built = recipe.build();
        try {
            built.restore(snapshot);
            built.world.ids().forgetRetired();
            return built;
        } catch (RuntimeException | Error e) {
            built.close();
            throw e;
        }
    }

    /**
     * Copies entities with their descendants, and resources, from another simulation of this thread. A copy keeps its ID if that
     * is free here. References among what is copied follow it, and others become {@link #NONE}, as does a parent that stays
     * behind. Of the hooks only {@code @OnStateReady} runs. If it throws, the state is as it was.
     *
     * @return the copies of {@code roots}
     */
    public long[] copyFrom(Simulation source, long[] roots, List<Class<? extends Record>> resources) {
        driver.checkBetweenSteps();
        source.direct.check();
        if (source.equals(this)) {
            throw new IllegalArgumentException("A simulation cannot copy from itself. Spawn from the entity's state.");
        }
        return core.allOrNothing(() -> new EntityCopier(source.world, world).copy(roots, resources));
    }

    /**
     * Like {@link #restore}, from a save of this game or of an earlier version that has been {@linkplain Migrations migrated}.
     * Fields and resources that the save lacks take their defaults, and numbers widen. If it throws, the state is as it was.
     *
     * @throws SaveException listing all that the game no longer has a place for
     */
    public void load(SavedSimulation saved) {
        driver.checkBetweenSteps();
        Snapshot snapshot = SnapshotImport.of(saved.world(), core, recipe.firstResources());
        core.allOrNothing(() -> {
            restore(snapshot);
            return snapshot;
        });
    }

    /** Starts recording the last steps, at the cost of a snapshot in each. It ends any history that was kept before. */
    public History keepHistory(int steps) {
        return driver.keepHistory(steps);
    }

    /**
     * A hash of the tick, the random state, the resources, every entity's identity and state, and what waits for entities
     * and systems. It reads the whole state, so it takes about as long as several steps.
     */
    public long stateHash() {
        direct.check();
        return core.hash();
    }

    // Systems and behaviors

    /** Lists, switches and runs the systems. */
    public Systems systems() {
        return systems;
    }

    /**
     * Lets only some behaviors' hooks run, as in a copy of a world that is decided elsewhere. The others keep their operations and
     * {@code @OnStateReady}. It is no part of the state.
     */
    public void enableBehaviors(Predicate<Class<?>> which) {
        direct.check();
        core.behaviors.enable(which);
    }

    /** Starts measuring the time that each system takes. */
    public Profile profile() {
        direct.check();
        return new Profile(core);
    }

    // The simulation as a whole

    /** Whether column operations use the Vector API. */
    public boolean simd() {
        return core.environment.simd();
    }

    /** The most threads that run systems, the owner included. */
    public int threads() {
        return core.environment.threads();
    }

    /** The off-heap memory held for entities and resources, including what is kept for reuse. */
    public long offHeapBytes() {
        return world.storage().memory().heldBytes();
    }

    /** What counts against the budget: the off-heap memory, and about 20 bytes of heap for each entity's identity. */
    public long memoryBytes() {
        return world.storage().memory().usedBytes();
    }

    /** Frees the memory that is kept only for reuse, as after a mass despawn. */
    public void trimMemory() {
        direct.check();
        world.storage().trim();
    }

    /**
     * Gives the simulation to another thread, which must learn of it safely, as through a queue or by being started. Its own
     * bus goes with it, and a shared one does not.
     */
    public void handOver(Thread newOwner) {
        direct.check();
        if (!sharesBus) {
            bus.handOver(newOwner);
        }
        world.gate().handOver(newOwner);
    }

    /** Leaves the bus, ends the workers and frees all memory. No hook runs. Safe to call twice. */
    @Override
    public void close() {
        if (!world.isClosed()) {
            driver.checkBetweenSteps();
            core.close();
        }
    }

    EventSink sinkFor(EventType type) {
        direct.check();
        return bus.internal().sink(type, core.events);
    }

    void openServices(Collection<Class<?>> ownTypes) {
        try {
            core.followers.open(this, ownTypes);
            core.built();
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    private void checkSharesBus() {
        driver.checkBetweenSteps();
        if (!sharesBus) {
            throw new IllegalStateException("The simulation '" + name()
                    + "' was built with no bus to attach to or leave. Name one with the builder's bus(...).");
        }
    }
}
