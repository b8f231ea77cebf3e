package dev.colonnade.simulation;

import dev.colonnade.ecs.Accessor;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.ecs.internal.behavior.OperationAccess;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.schedule.SystemDeclaration;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import dev.colonnade.ecs.internal.type.PartialState;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.ecs.internal.world.Bags;
import dev.colonnade.ecs.internal.world.ChunkReader;
import dev.colonnade.ecs.internal.world.EntityCopier;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.ecs.internal.world.Selection;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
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
public final class Simulation implements SimulationView, AutoCloseable {

    private final SimulationBuilder recipe;
    private final World world;
    private final EventBus bus;
    private final boolean sharesBus;
    private final FixedStep clock;
    private final WritePermit direct;
    private final WritePermit acting;
    private final WritePermit reading;
    private final Core core;
    private @Nullable History history;
    private @Nullable StepInput input;
    private @Nullable StepTap tap;

    Simulation(
            SimulationBuilder recipe,
            Environment environment,
            List<SystemDeclaration> systems,
            @Nullable EventBus shared,
            FixedStep clock) {
        this.recipe = recipe;
        this.clock = clock;
        world = environment.world();
        direct = world.gate().direct();
        acting = world.gate().acting();
        reading = world.gate().reading();
        sharesBus = shared != null;
        bus = shared == null ? new EventBus() : shared;
        core = new Core(environment, systems, bus.internal(), this);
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
        if (!isReady()) {
            throw new IllegalStateException(
                    "The input for tick " + tick() + " has not arrived. Check isReady() first.");
        }
        stepWithoutDrain();
        drainBus();
    }

    /**
     * Runs as many whole steps as the time covers, up to the catch-up cap, and keeps the fraction for the next call. Then
     * it drains the bus, also if no step was due. Steps that {@linkplain #setInput wait for input} stay due.
     *
     * @return the number of steps run
     */
    public int advance(double elapsedSeconds) {
        return advance(elapsedSeconds, () -> {});
    }

    /** Like {@link #advance(double)}, with something to do after each step. */
    public int advance(double elapsedSeconds, Runnable afterEachStep) {
        direct.check();
        int due = isPaused() ? 0 : clock.stepsFor(elapsedSeconds);
        int steps = 0;
        for (; steps < due && isReady(); steps++) {
            stepWithoutDrain();
            afterEachStep.run();
        }
        clock.hold(due - steps);
        drainBus();
        return steps;
    }

    /** Sets where each new step gets its input from, beside the bus; null for nowhere. It is no part of the state. */
    public void setInput(@Nullable StepInput source) {
        checkBetweenSteps();
        input = source;
    }

    /** Whether the next step has its {@linkplain #setInput input}. */
    public boolean isReady() {
        direct.check();
        return (input == null || input.isReady(tick())) && (tap == null || tap.isReady());
    }

    /** Whether the caller may use all of the simulation: this is its thread, and no step, hook or system is running. */
    public boolean isIdle() {
        return direct.isHeld();
    }

    /**
     * For a service's methods that work only between steps.
     *
     * @throws IllegalStateException unless it {@link #isIdle}. The message says that it is closed or another thread's, or else
     *     is {@code ifBusy}.
     */
    public void checkIdle(String ifBusy) {
        direct.check(ifBusy);
    }

    /**
     * Whether a {@link History} is replaying steps that have run before. A service with effects outside the simulation
     * holds them back meanwhile. The state must never depend on it.
     */
    public boolean isReplaying() {
        return history != null && history.isReplaying();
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
        return clock.fraction();
    }

    @Override
    public long tick() {
        return world.tick();
    }

    /** The steps that this object has run, replayed ones included. */
    public long stepsRun() {
        return core.stepsRun();
    }

    public double stepSeconds() {
        return core.environment.stepSeconds();
    }

    // Entities

    /** Spawns an entity with its class's defaults, and returns its handle. */
    public long spawn(Class<?> entityClass) {
        acting.check();
        return world.spawner().spawn(entityClass);
    }

    @Override
    public long spawn(Class<?> entityClass, Record... values) {
        acting.check();
        return world.spawner().spawn(entityClass, values);
    }

    @Override
    public long spawn(Spawn<?> spawn) {
        acting.check();
        return world.spawner().spawn(PartialState.of(spawn));
    }

    @Override
    public long spawn(String className, Map<String, ?> state, @Nullable String id) {
        acting.check();
        return Bags.spawn(world, className, state, id, List.of());
    }

    /**
     * Spawns by registry name as {@link #spawn(String, Map)} does, and writes these components and states over the bag
     * before any hook runs. The entity gets those that its class lacks, and keeps the fields of such a state for life.
     */
    public long spawnWith(String className, Map<String, ?> state, List<? extends Record> values) {
        return spawnWith(className, state, null, values);
    }

    /** Like {@link #spawnWith(String, Map, List)}, under an ID unless that is null. */
    public long spawnWith(String className, Map<String, ?> state, @Nullable String id, List<? extends Record> values) {
        acting.check();
        return Bags.spawn(world, className, state, id, values);
    }

    /**
     * Spawns {@code count} equal entities, all or none. Much faster than one at a time. Hooks run once all exist, and if one
     * throws, its entity and those after it are taken back.
     */
    public void spawnMany(Class<?> entityClass, int count, Record... values) {
        acting.check();
        world.spawner().spawnMany(entityClass, values, count, null);
    }

    /** Spawns an equal entity for each element of {@code handles}, all or none, and fills the array in spawn order. */
    public void spawnMany(Class<?> entityClass, long[] handles, Record... values) {
        acting.check();
        world.spawner().spawnMany(entityClass, values, handles.length, handles);
    }

    /**
     * Copies entities with their descendants, and resources, from another simulation of this thread. A copy keeps its ID if that
     * is free here. References among what is copied follow it, and others become {@link #NONE}, as does a parent that stays
     * behind. Of the hooks only {@code @OnStateReady} runs. If it throws, the state is as it was.
     *
     * @return the copies of {@code roots}
     */
    public long[] copyFrom(Simulation source, long[] roots, List<Class<? extends Record>> resources) {
        checkBetweenSteps();
        source.direct.check();
        if (source.equals(this)) {
            throw new IllegalArgumentException("A simulation cannot copy from itself. Spawn from the entity's state.");
        }
        return core.allOrNothing(() -> new EntityCopier(source.world, world).copy(roots, resources));
    }

    /** Sets aside the memory for this many more entities of a class, so that spawning them allocates none. */
    public void reserve(Class<?> entityClass, int count) {
        direct.check();
        world.spawner().reserve(entityClass, count);
    }

    @Override
    public boolean despawn(long entity) {
        acting.check();
        return world.despawner().despawn(entity);
    }

    /** Despawns the first {@code count} entities of an array, and returns how many were alive. Faster than one by one. */
    public int despawnMany(long[] entities, int count) {
        acting.check();
        Objects.checkFromIndexSize(0, count, entities.length);
        return world.despawner().despawnMany(entities, count);
    }

    @Override
    public int entityCount() {
        return world.entityCount();
    }

    @Override
    public boolean isAlive(long entity) {
        return world.isAlive(entity);
    }

    @Override
    public long serial(long entity) {
        return world.serial(entity);
    }

    @Override
    public int slotOf(long entity) {
        return world.slotOf(entity);
    }

    @Override
    public String id(long entity) {
        return world.id(entity);
    }

    @Override
    public long find(String id) {
        return world.find(id);
    }

    @Override
    public Class<?> classOf(long entity) {
        return world.classOf(entity);
    }

    @Override
    public boolean hasBehavior(long entity, Class<?> behavior) {
        return world.hasBehavior(entity, behavior);
    }

    @Override
    public boolean hasTag(long entity, String tag) {
        return world.hasTag(entity, tag);
    }

    @Override
    public List<String> tags(long entity) {
        return world.tags(entity);
    }

    public void addTag(long entity, String tag) {
        direct.check();
        world.family().setTag(entity, tag, true);
    }

    public void removeTag(long entity, String tag) {
        direct.check();
        world.family().setTag(entity, tag, false);
    }

    @Override
    public long parentOf(long entity) {
        return world.parentOf(entity);
    }

    @Override
    public long[] childrenOf(long entity) {
        return world.childrenOf(entity);
    }

    @Override
    public long firstChildOf(long entity) {
        return world.firstChildOf(entity);
    }

    @Override
    public long nextSiblingOf(long entity) {
        return world.nextSiblingOf(entity);
    }

    /**
     * Makes an entity the child of another, or of {@link #NONE}.
     *
     * @throws IllegalArgumentException if that would make a cycle
     */
    public void setParent(long entity, long parent) {
        direct.check();
        world.family().setParent(entity, parent);
    }

    @Override
    public SortedMap<String, Class<?>> entityClasses() {
        return world.archetypes().classesByName();
    }

    @Override
    public Query query(Filter filter) {
        reading.check();
        return new EntityList(world, Selection.of(world, filter), reading, EntityList.User.OUTSIDE).refresh();
    }

    /** A reader of the columns of the entities that match, for a renderer or another consumer of bulk data. */
    public Chunks chunks(Filter filter) {
        direct.check();
        return new Chunks(new ChunkReader(world, filter), world.gate());
    }

    // State and resources

    @Override
    public boolean has(long entity, Class<? extends Record> type) {
        StoredRecord record = record(type, reading);
        int location = world.locateIfAlive(entity);
        return location >= 0 && record.isAt(location);
    }

    @Override
    public <T extends Record> T get(long entity, Class<T> type) {
        StoredRecord record = record(type, reading);
        return type.cast(record.read(world.locate(entity, record)));
    }

    @Override
    public Json state(long entity) {
        reading.check();
        return Bags.of(world, entity);
    }

    /** Makes a reader of the value at a path, such as {@code vitals, health, current}. A number in the path is an index of a list. */
    public FieldReader fieldReader(List<String> path) {
        return new FieldReader(world, reading::check, path);
    }

    /**
     * The fields that the {@linkplain #state bag} of a new entity of a class has.
     *
     * @throws IllegalArgumentException if no class has that name
     */
    public FieldType.Struct stateType(String className) {
        reading.check();
        return Bags.typeOf(world, className);
    }

    /**
     * Overwrites some of the entity's {@linkplain #state bag}. A record may be given in part.
     *
     * @throws IllegalArgumentException naming the field, if there is no such field or it cannot hold the value; then nothing
     *     has changed
     */
    public void setState(long entity, Map<String, ?> fields) {
        direct.check();
        Bags.patch(world, entity, fields);
    }

    /** Overwrites a component or state that the entity has. In a loop, {@link #access} is faster. */
    public void set(long entity, Record value) {
        StoredRecord record = record(value.getClass(), direct);
        record.write(world.locate(entity, record), record.encode(value));
    }

    /** Adds a component, or overwrites it if the entity has it. */
    public void add(long entity, Record value) {
        StoredRecord record = record(value.getClass(), direct);
        world.reshaper().add(entity, record, record.encode(value));
    }

    /**
     * Removes a component that was added at run time, and returns whether the entity had it.
     *
     * @throws IllegalArgumentException if the entity's class declares the component
     */
    public boolean remove(long entity, Class<? extends Record> component) {
        return world.reshaper().remove(entity, record(component, direct));
    }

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

    @Override
    public <T extends Record> T resource(Class<T> resource) {
        reading.check();
        return world.resources().get(resource);
    }

    /** Makes a resource's generated {@code View}, which reads its present value and allocates nothing. Keep it: it is valid as long as the simulation. */
    public <T> T resourceView(Class<T> view) {
        direct.check();
        return world.resources().view(view, "View", "VIEW");
    }

    /**
     * Makes a resource's generated {@code Ref}, which also writes it in place. It is for code between steps, and for a
     * {@link LiveService}, whose systems run alone: the scheduler knows nothing of what it writes. Another service may use it only
     * if every system that reaches the resource takes that service too. Keep it, as a view.
     */
    public <T> T resourceRef(Class<T> ref) {
        direct.check();
        return world.resources().view(ref, "Ref", "REF");
    }

    public void setResource(Record value) {
        direct.check();
        world.resources().set(value);
    }

    public boolean hasService(Class<?> type) {
        return core.environment.services().containsKey(type);
    }

    /** The object that systems and behaviors get for a parameter of this type. */
    public <T> T service(Class<T> type) {
        return core.environment.find(type, "The caller");
    }

    @Override
    public GameRandom random() {
        acting.check();
        return world.random();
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
        checkBetweenSteps();
        core.restore(snapshot);
        if (history != null) {
            history.restart();
        }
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
     * Like {@link #restore}, from a save of this game or of an earlier version that has been {@linkplain Migrations migrated}.
     * Fields and resources that the save lacks take their defaults, and numbers widen. If it throws, the state is as it was.
     *
     * @throws SaveException listing all that the game no longer has a place for
     */
    public void load(SavedSimulation saved) {
        checkBetweenSteps();
        Snapshot snapshot = SnapshotImport.of(saved.world(), core, recipe.firstResources());
        core.allOrNothing(() -> {
            restore(snapshot);
            return snapshot;
        });
    }

    /**
     * Starts telling a listener of each new step, for recording or replaying.
     *
     * @throws IllegalStateException if another tap is open
     */
    public StepTap tap(StepTap.Listener listener) {
        checkBetweenSteps();
        if (tap != null && !tap.isClosed()) {
            throw new IllegalStateException(
                    "The simulation '" + name() + "' is being recorded or replayed already. Close that first.");
        }
        tap = new StepTap(core, listener);
        return tap;
    }

    /** Starts recording the last steps, at the cost of a snapshot in each. It ends any history that was kept before. */
    public History keepHistory(int steps) {
        checkBetweenSteps();
        History started = new History(core, steps);
        if (history != null) {
            history.close();
        }
        history = started;
        return history;
    }

    /**
     * A hash of the tick, the random state, the resources, every entity's identity and state, and what waits for entities
     * and systems. It reads the whole state, so it takes about as long as several steps.
     */
    public long stateHash() {
        direct.check();
        return core.hash();
    }

    // Systems

    /** The systems' names, in the order in which they take effect. */
    public List<String> systemNames() {
        return core.scheduler.systemNames();
    }

    public boolean isEnabled(String system) {
        return core.scheduler.isEnabled(system);
    }

    /** Turns a system on or off. When it runs again, {@code @Changed} shows it all that it missed; events are not kept. */
    public void setEnabled(String system, boolean enabled) {
        direct.check();
        core.scheduler.setEnabled(system, enabled);
    }

    /**
     * Lets only some behaviors' hooks run, as in a copy of a world that is decided elsewhere. The others keep their operations and
     * {@code @OnStateReady}. It is no part of the state.
     */
    public void enableBehaviors(Predicate<Class<?>> which) {
        direct.check();
        core.behaviors.enable(which);
    }

    /**
     * Runs one system now, even if it is disabled or not due, without advancing the tick.
     *
     * @throws SystemException as {@link #step} does
     */
    public void runSystem(String system) {
        direct.check();
        core.runSystem(system);
    }

    /** Starts measuring the time that each system takes. */
    public Profile profile() {
        direct.check();
        return new Profile(core);
    }

    // The simulation as a whole

    @Override
    public String name() {
        return world.name();
    }

    /** Whether column operations use the Vector API. */
    public boolean simd() {
        return core.environment.simd();
    }

    /** The most threads that run systems, the owner included. */
    public int threads() {
        return core.environment.threads();
    }

    /** The same for a native library, which cannot borrow from a {@linkplain SimulationBuilder#workerPool host's pool}: with one, 1. */
    public int nativeThreads() {
        return core.environment.hostPool() == null ? threads() : 1;
    }

    /** The worker threads started so far, for a profiler. A small world starts none. */
    public List<Thread> workers() {
        direct.check();
        return core.scheduler.startedWorkers();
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
            checkBetweenSteps();
            core.close();
        }
    }

    EventSink sinkFor(EventType type) {
        direct.check();
        return bus.internal().sink(type, core.events);
    }

    World idleWorld() {
        direct.check();
        return world;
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

    private void stepWithoutDrain() {
        checkBetweenSteps();
        if (bus.internal().isAttached(core.events)) {
            bus.internal().pollRemote();
        }
        if (input != null) {
            core.checkSound();
            input.deliver(tick());
        }
        StepTap told = tap;
        if (told != null) {
            told.beforeStep();
        }
        if (history == null || history.isClosed()) {
            core.step(true);
        } else {
            history.step();
        }
        if (told != null) {
            told.afterStep();
        }
    }

    private void drainBus() {
        if (bus.internal().isAttached(core.events)) {
            bus.drain();
        }
    }

    private void checkBetweenSteps() {
        direct.check();
        if (history != null) {
            history.checkNotReplaying();
        }
    }

    private void checkSharesBus() {
        checkBetweenSteps();
        if (!sharesBus) {
            throw new IllegalStateException("The simulation '" + name()
                    + "' was built with no bus to attach to or leave." + " Name one with the builder's bus(...).");
        }
    }

    private StoredRecord record(Class<?> type, WritePermit permit) {
        permit.check();
        return world.records().of(type);
    }
}
