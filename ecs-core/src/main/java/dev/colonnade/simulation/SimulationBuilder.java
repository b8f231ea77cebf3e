package dev.colonnade.simulation;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.StepActions;
import dev.colonnade.ecs.internal.schedule.SystemCatalog;
import dev.colonnade.ecs.internal.schedule.SystemDeclaration;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Simd;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a {@link Simulation}. One builder can build any number, which share nothing but what it is given. */
public final class SimulationBuilder {
    public static final int MAX_THREADS = 1024;

    private String name;
    private final List<Class<?>> entityClasses = new ArrayList<>();
    private final List<Class<? extends Record>> components = new ArrayList<>();
    private final List<EventType> events = new ArrayList<>();
    private final List<SystemDeclaration> systems = new ArrayList<>();
    private final List<Class<? extends Record>> resourceTypes = new ArrayList<>();
    private final List<SystemDeclaration> lastSystems = new ArrayList<>();
    private final List<Record> resources = new ArrayList<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final Map<Class<?>, Supplier<?>> ownServices = new LinkedHashMap<>();
    private @Nullable EventBus bus;
    private @Nullable Long seed;
    private @Nullable Executor workerPool;
    private double stepSeconds = 1.0 / 60;
    private int maxCatchUpSteps = 5;
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    private boolean simd = true;
    private long memoryBudgetBytes = 4L << 30;

    SimulationBuilder(String name) {
        this.name = checkedName(name);
    }

    /** A builder that starts with these settings, and whose changes leave this one as it is. */
    public SimulationBuilder copy() {
        SimulationBuilder copy = new SimulationBuilder(name);
        copy.entityClasses.addAll(entityClasses);
        copy.components.addAll(components);
        copy.events.addAll(events);
        copy.systems.addAll(systems);
        copy.resourceTypes.addAll(resourceTypes);
        copy.lastSystems.addAll(lastSystems);
        copy.resources.addAll(resources);
        copy.services.putAll(services);
        copy.ownServices.putAll(ownServices);
        copy.bus = bus;
        copy.seed = seed;
        copy.workerPool = workerPool;
        return copy.stepSeconds(stepSeconds)
                .maxCatchUpSteps(maxCatchUpSteps)
                .threads(threads)
                .simd(simd)
                .memoryBudgetBytes(memoryBudgetBytes);
    }

    /** Changes the name, and with it the seed unless one has been set. */
    public SimulationBuilder name(String newName) {
        name = checkedName(newName);
        return this;
    }

    /** The name that it will give the simulation. */
    public String name() {
        return name;
    }

    /** Adds {@linkplain dev.colonnade.ecs.EntityClass entity classes} to the registry of what can be spawned. */
    public SimulationBuilder entityClasses(Class<?>... classes) {
        entityClasses.addAll(List.of(classes));
        return this;
    }

    /**
     * Names components that are added at run time and that no class, system or behavior declares, and states that
     * a spawn by name adds, so that a save can have them.
     */
    @SafeVarargs
    public final SimulationBuilder components(Class<? extends Record>... classes) {
        for (Class<? extends Record> component : classes) {
            components.add(component);
        }
        return this;
    }

    /** Names events that come from outside and that behaviors hear only by a pattern, so that a save or a recording can have them. */
    @SafeVarargs
    public final SimulationBuilder events(Class<? extends Record>... classes) {
        for (Class<? extends Record> event : classes) {
            events.add(EventType.of(event));
        }
        return this;
    }

    /** Adds the systems that these classes declare, in this order and then in source order. */
    public SimulationBuilder systems(Class<?>... classes) {
        for (Class<?> systemsClass : classes) {
            systems.addAll(SystemCatalog.of(systemsClass).systems());
        }
        return this;
    }

    /** Adds systems that come after those of {@link #systems}, whenever those are added, as a library's or a host's physics does. */
    public SimulationBuilder systemsLast(Class<?>... classes) {
        for (Class<?> systemsClass : classes) {
            lastSystems.addAll(SystemCatalog.of(systemsClass).systems());
        }
        return this;
    }

    /** Sets a resource's first value. One that a system or behavior uses and that is not given here starts with its defaults. */
    public SimulationBuilder resource(Record value) {
        resources.add(value);
        return this;
    }

    /** Gives the simulation a resource even if nothing in it uses one. It has its defaults, unless it is also given a value. */
    public SimulationBuilder resource(Class<? extends Record> type) {
        resourceTypes.add(type);
        return this;
    }

    /** Supplies the object that is given for a parameter of exactly this type. The simulation does not close it. */
    public <T> SimulationBuilder service(Class<T> type, T service) {
        require(
                !(service instanceof SimulationService),
                type.getSimpleName() + " follows one simulation, so it cannot be shared. Use ownService(...).");
        ownServices.remove(type);
        services.put(type, service);
        return this;
    }

    /**
     * Like {@link #service}, but each simulation gets its own, as a {@link SimulationService} must, and one that is
     * {@link Snapshotted} must to be rebuilt.
     */
    public <T> SimulationBuilder ownService(Class<T> type, Supplier<? extends T> factory) {
        services.remove(type);
        ownServices.put(type, factory);
        return this;
    }

    /** Names a bus that the simulation uses in place of its own, once it is {@linkplain Simulation#attach attached}. */
    public SimulationBuilder bus(EventBus shared) {
        bus = shared;
        return this;
    }

    /** Sets the seed from a text. */
    public SimulationBuilder seed(String text) {
        return seed(GameRandom.seedOf(text));
    }

    /** Sets the seed of all random numbers. By default it comes from the name. */
    public SimulationBuilder seed(long value) {
        seed = value;
        return this;
    }

    /** Sets the length of the fixed step. The default is 1/60. */
    public SimulationBuilder stepSeconds(double seconds) {
        require(seconds > 0 && Double.isFinite(seconds), "A step must be a positive time, not " + seconds + " seconds");
        stepSeconds = seconds;
        return this;
    }

    /** Sets the most steps that one {@link Simulation#advance} runs. The default is 5. */
    public SimulationBuilder maxCatchUpSteps(int steps) {
        require(steps >= 1, "The catch-up cap must be at least 1 step, not " + steps);
        maxCatchUpSteps = steps;
        return this;
    }

    /** Sets the most threads that run systems, the caller's included. The default is one for each core. */
    public SimulationBuilder threads(int count) {
        require(count >= 1 && count <= MAX_THREADS, "Threads must be from 1 to " + MAX_THREADS + ", not " + count);
        threads = count;
        return this;
    }

    /**
     * Borrows the {@link #threads} beyond the caller's from a host's pool, and starts none. A step never waits for a task to
     * begin, so the pool may be busy, refuse tasks or be running the simulation itself. The simulation does not shut it down.
     */
    public SimulationBuilder workerPool(Executor pool) {
        workerPool = requireNonNull(pool, "pool");
        return this;
    }

    /** Sets whether to use the Vector API where the JVM has it. The default is to use it. */
    public SimulationBuilder simd(boolean enabled) {
        simd = enabled;
        return this;
    }

    /** Sets the most memory that entities and resources may take. The default is 4 GiB. */
    public SimulationBuilder memoryBudgetBytes(long bytes) {
        require(bytes > 0, "The memory budget must be positive, not " + bytes + " bytes");
        memoryBudgetBytes = bytes;
        return this;
    }

    /**
     * Builds a simulation that belongs to the calling thread.
     *
     * @throws IllegalArgumentException if two things share a name, a service is missing, or the systems have no order
     */
    public Simulation build() {
        World world = new World(name, seed == null ? GameRandom.seedOf(name) : seed, memoryBudgetBytes);
        Simulation built;
        try {
            entityClasses.forEach(world.archetypes()::register);
            components.forEach(world.records()::declareAddable);
            resourceTypes.forEach(world.resources()::declare);
            for (Record value : resources) {
                world.resources().declare(value.getClass());
                world.resources().set(value);
            }
            Map<Class<?>, Object> all = new HashMap<>(services);
            ownServices.forEach((type, factory) -> all.put(type, factory.get()));
            StepActions.addTo(all);
            var environment = new Environment(world, all, stepSeconds, threads, workerPool, simd && Simd.isAvailable());
            List<SystemDeclaration> ordered =
                    Stream.concat(systems.stream(), lastSystems.stream()).toList();
            built = new Simulation(copy(), environment, ordered, bus, new FixedStep(stepSeconds, maxCatchUpSteps));
        } catch (RuntimeException | Error e) {
            world.close();
            throw e;
        }
        built.openServices(ownServices.keySet());
        return built;
    }

    List<EventType> namedEvents() {
        return events;
    }

    List<Record> firstResources() {
        return resources;
    }

    /** Throws if restoring a new simulation would change a service of the old one. */
    void checkSharesNoState() {
        services.forEach((type, service) -> {
            if (service instanceof Snapshotted) {
                throw new IllegalStateException(
                        "The service %s joins snapshots, so a second simulation cannot share it."
                                        .formatted(type.getSimpleName())
                                + " Give the builder a way to make one, with ownService(...).");
            }
        });
    }

    private static String checkedName(String name) {
        require(!name.isBlank(), "A simulation needs a name, which its entities' IDs start with");
        return name;
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
