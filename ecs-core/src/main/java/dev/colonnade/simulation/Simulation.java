package dev.colonnade.simulation;

import dev.colonnade.ecs.Accessor;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.internal.schedule.Environment;
import dev.colonnade.ecs.internal.schedule.Scheduler;
import dev.colonnade.ecs.internal.world.ChunkReader;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.GeneratedClasses;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.ecs.internal.world.StateHash;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;

/**
 * One world: its entities, resources and systems, advanced in fixed steps. The same calls give the same state on any
 * number of threads, with SIMD or without.
 *
 * <p>A simulation belongs to one thread, and is used between steps; systems reach it through their parameters. A change
 * from anywhere else throws {@link IllegalStateException}, as does any use of its state after {@link #close}. A change that would go
 * over the memory budget throws {@link MemoryBudgetException} and changes nothing.
 */
public final class Simulation implements Entities, AutoCloseable {
    private final Environment environment;
    private final World world;
    private final Scheduler scheduler;
    private final FixedStep clock;
    private final WritePermit permit;

    Simulation(Environment environment, Scheduler scheduler, FixedStep clock) {
        this.environment = environment;
        this.scheduler = scheduler;
        this.clock = clock;
        world = environment.world();
        permit = new WritePermit(
                world,
                "The simulation '" + world.name() + "' cannot be used directly while it runs systems or shows its"
                        + " chunks. In a system, take Commands, a Query or a component's Editor as a parameter.");
        permit.grant(Thread.currentThread());
    }

    /** Starts describing a simulation. Its name starts each entity's ID, and is the default seed. */
    public static SimulationBuilder builder(String name) {
        return new SimulationBuilder(name);
    }

    // Time

    /**
     * Runs one fixed step.
     *
     * @throws SystemException if a system fails. The state can then be read, but not stepped.
     */
    public void step() {
        permit.check();
        permit.withdraw();
        try {
            scheduler.step();
        } finally {
            permit.grant(Thread.currentThread());
        }
    }

    /**
     * Runs as many whole steps as the time covers, up to the catch-up cap, and keeps the fraction for the next call.
     *
     * @return the number of steps run
     */
    public int advance(double elapsedSeconds) {
        return advance(elapsedSeconds, () -> {});
    }

    /** Like {@link #advance(double)}, with something to do after each step. */
    public int advance(double elapsedSeconds, Runnable afterEachStep) {
        permit.check();
        int steps = clock.stepsFor(elapsedSeconds);
        for (int i = 0; i < steps; i++) {
            step();
            afterEachStep.run();
        }
        return steps;
    }

    /** How far {@link #advance} has got towards the next step, from 0 to 1. */
    public float interpolation() {
        return clock.fraction();
    }

    /** The number of steps completed. */
    public long tick() {
        return world.tick();
    }

    public double stepSeconds() {
        return environment.stepSeconds();
    }

    // Entities

    /** Spawns an entity with its class's defaults, and returns its handle. */
    public long spawn(Class<?> entityClass) {
        permit.check();
        return world.lifecycle().spawn(entityClass);
    }

    /** Spawns an entity with these component values. Any that its class lacks are added. */
    public long spawn(Class<?> entityClass, Record... values) {
        permit.check();
        return world.lifecycle().spawn(entityClass, values);
    }

    /** Spawns {@code count} equal entities, all or none. Much faster than one at a time. */
    public void spawnMany(Class<?> entityClass, int count, Record... values) {
        permit.check();
        world.lifecycle().spawnMany(entityClass, values, count, null);
    }

    /** Spawns an equal entity for each element of {@code handles}, all or none, and fills the array in spawn order. */
    public void spawnMany(Class<?> entityClass, long[] handles, Record... values) {
        permit.check();
        world.lifecycle().spawnMany(entityClass, values, handles.length, handles);
    }

    /** Despawns the entity, and returns whether it was alive. */
    public boolean despawn(long entity) {
        permit.check();
        return world.lifecycle().despawn(entity);
    }

    /** Despawns the first {@code count} entities of an array, and returns how many were alive. Faster than one by one. */
    public int despawnMany(long[] entities, int count) {
        permit.check();
        Objects.checkFromIndexSize(0, count, entities.length);
        return world.lifecycle().despawnMany(entities, count);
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

    /** The registry: the entity classes that can be spawned, by name. */
    public SortedMap<String, Class<?>> entityClasses() {
        return world.archetypes().classesByName();
    }

    /** Lists the entities that match now. Keep the query and {@linkplain Query#refresh refresh} it to make no garbage. */
    public Query query(Filter filter) {
        permit.check();
        return new EntityList(world, filter, permit, false).refresh();
    }

    /** A reader of the columns of the entities that match, for a renderer or another consumer of bulk data. */
    public Chunks chunks(Filter filter) {
        permit.check();
        return new Chunks(new ChunkReader(world, filter), permit);
    }

    // Components and resources

    /** Whether the entity is alive and has the component. */
    public boolean has(long entity, Class<? extends Record> component) {
        StoredRecord stored = component(component);
        int location = world.locateIfAlive(entity);
        return location >= 0 && stored.isAt(location);
    }

    /** A copy of a component that the entity has. In a loop, {@link #access} is faster. */
    public <T extends Record> T get(long entity, Class<T> component) {
        StoredRecord stored = component(component);
        return component.cast(stored.read(world.locate(entity, stored)));
    }

    /** Copies of all the entity's components but the derived ones, by name. */
    public SortedMap<String, Record> state(long entity) {
        permit.check();
        return world.state(entity);
    }

    /** Overwrites a component that the entity has. In a loop, {@link #access} is faster. */
    public void set(long entity, Record value) {
        StoredRecord stored = component(value.getClass());
        stored.write(world.locate(entity, stored), stored.encode(value), 0);
    }

    /** Adds a component, or overwrites it if the entity has it. */
    public void add(long entity, Record value) {
        StoredRecord stored = component(value.getClass());
        world.lifecycle().add(world.locate(entity), stored, stored.encode(value), 0);
    }

    /**
     * Removes a component that was added at run time, and returns whether the entity had it.
     *
     * @throws IllegalArgumentException if the entity's class declares the component
     */
    public boolean remove(long entity, Class<? extends Record> component) {
        StoredRecord stored = component(component);
        return world.lifecycle().remove(world.locate(entity), stored);
    }

    /**
     * Makes a component's generated {@code Lookup} or {@code Editor}, which reaches fields by handle and allocates
     * nothing. Keep it: it is valid as long as the simulation.
     */
    public <T extends Accessor> T access(Class<T> lookupOrEditor) {
        permit.check();
        return GeneratedClasses.accessor(lookupOrEditor, type -> new HandleAccess(world, component(type), permit));
    }

    /** A copy of a resource. */
    public <T extends Record> T resource(Class<T> resource) {
        permit.check();
        return world.resources().get(resource);
    }

    public void setResource(Record value) {
        permit.check();
        world.resources().set(value);
    }

    /** The simulation's own generator. Its state is part of the simulation's. */
    public GameRandom random() {
        permit.check();
        return world.random();
    }

    // Systems

    /** The systems' names, in the order in which they take effect. */
    public List<String> systemNames() {
        return scheduler.systemNames();
    }

    public boolean isEnabled(String system) {
        return scheduler.isEnabled(system);
    }

    /** Turns a system on or off. When it runs again, {@code @Changed} shows it all that it missed. */
    public void setEnabled(String system, boolean enabled) {
        permit.check();
        scheduler.setEnabled(system, enabled);
    }

    /**
     * Runs one system now, even if it is disabled or not due, without advancing the tick.
     *
     * @throws SystemException as {@link #step} does
     */
    public void runSystem(String system) {
        permit.check();
        permit.withdraw();
        try {
            scheduler.runAlone(system);
        } finally {
            permit.grant(Thread.currentThread());
        }
    }

    // The simulation as a whole

    public String name() {
        return world.name();
    }

    /**
     * A hash of the tick, the random state, which systems are enabled, the resources, and every entity's identity and
     * components. It reads the whole state, so it takes about as long as several steps.
     */
    public long stateHash() {
        permit.check();
        return StateHash.of(world, scheduler.disabledSystems());
    }

    /** Whether column operations use the Vector API. */
    public boolean simd() {
        return environment.simd();
    }

    /** The most threads that run systems, the owner included. */
    public int threads() {
        return environment.threads();
    }

    /** The worker threads started so far, for a profiler. A small world starts none. */
    public List<Thread> workers() {
        permit.check();
        return scheduler.startedWorkers();
    }

    /** The off-heap memory held, including what is kept for reuse. */
    public long offHeapBytes() {
        return world.storage().memory().heldBytes();
    }

    /** What counts against the budget: the off-heap memory, and about 20 bytes of heap for each entity's identity. */
    public long memoryBytes() {
        return world.storage().memory().usedBytes();
    }

    /** Frees the memory that is kept only for reuse, as after a mass despawn. */
    public void trimMemory() {
        permit.check();
        world.storage().trim();
    }

    /** Gives the simulation to another thread, which must learn of it safely, as through a queue or by being started. */
    public void handOver(Thread newOwner) {
        permit.check();
        permit.grant(newOwner);
    }

    /** Ends the workers and frees all memory. Safe to call twice. */
    @Override
    public void close() {
        if (!world.isClosed()) {
            permit.check();
            permit.withdraw();
            scheduler.close();
            world.close();
        }
    }

    private StoredRecord component(Class<?> type) {
        permit.check();
        return world.records().component(type);
    }
}
