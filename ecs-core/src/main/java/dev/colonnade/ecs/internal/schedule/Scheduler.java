package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.command.CommandPlayer;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Image;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs a simulation's systems, stage by stage. */
public final class Scheduler implements AutoCloseable {
    private final World world;
    private final Map<String, ScheduledSystem> systems = new LinkedHashMap<>();
    private final ScheduledSystem[] byName;
    private final Map<String, Stage> stagesOfOne = new LinkedHashMap<>();
    private final Stage[] stages;
    private final Stage[] stagesAfterEvents;
    private final CommandPlayer player;
    private final WorkerPool pool;
    private final Profiler profiler;

    public Scheduler(List<SystemDeclaration> declarations, Surroundings surroundings) {
        Environment environment = surroundings.environment();
        world = environment.world();
        profiler = new Profiler(world);
        List<Scratch> scratch =
                Stream.generate(Scratch::new).limit(environment.threads()).toList();
        for (SystemDeclaration declaration : SystemOrder.of(declarations)) {
            systems.put(declaration.name(), new ScheduledSystem(declaration, surroundings, scratch, profiler));
        }
        byName = new TreeMap<>(systems).values().toArray(ScheduledSystem[]::new);
        stages = plan(false);
        stagesAfterEvents = plan(true);
        player = new CommandPlayer(world, surroundings.events());
        pool = new WorkerPool(world.name(), environment.threads(), environment.hostPool());
    }

    /** Runs the systems that are due. */
    public void run() {
        for (Stage stage : stages) {
            stage.run(pool, player, false);
        }
    }

    public boolean runsAfterEvents() {
        return stagesAfterEvents.length > 0;
    }

    public void runAfterEvents() {
        for (Stage stage : stagesAfterEvents) {
            stage.run(pool, player, false);
        }
    }

    public void runAlone(String name) {
        Stage stage = stagesOfOne.get(name);
        if (stage == null) {
            stage = new Stage(world, List.of(named(name)));
            stagesOfOne.put(name, stage);
        }
        stage.run(pool, player, true);
    }

    public List<String> systemNames() {
        return List.copyOf(systems.keySet());
    }

    public boolean isEnabled(String name) {
        return named(name).isEnabled();
    }

    public void setEnabled(String name, boolean enabled) {
        named(name).setEnabled(enabled);
    }

    public Profiler profiler() {
        return profiler;
    }

    public List<Thread> startedWorkers() {
        return pool.startedWorkers();
    }

    public void save(Image image) {
        image.writeLong(byName.length);
        for (ScheduledSystem system : byName) {
            image.writeObject(system.name());
            system.save(image);
        }
    }

    /** Systems are matched by name. One that the image lacks starts afresh. */
    public void restore(Image.Reader image) {
        for (ScheduledSystem system : byName) {
            system.reset();
        }
        for (int left = image.readInt(); left > 0; left--) {
            ScheduledSystem system = systems.get(image.readObject(String.class));
            if (system == null) {
                ScheduledSystem.skip(image);
            } else {
                system.restore(image);
            }
        }
    }

    public void hash(Hasher hasher) {
        for (ScheduledSystem system : byName) {
            system.hash(hasher);
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    ScheduledSystem named(String name) {
        ScheduledSystem system = systems.get(name);
        if (system == null) {
            throw new IllegalArgumentException(name + " is not among the systems " + systems.keySet());
        }
        return system;
    }

    private Stage[] plan(boolean afterEvents) {
        List<ScheduledSystem> stepped = systems.values().stream()
                .filter(system -> !system.isOnDemand() && system.isAfterEvents() == afterEvents)
                .toList();
        return Stage.plan(world, stepped).toArray(Stage[]::new);
    }
}
