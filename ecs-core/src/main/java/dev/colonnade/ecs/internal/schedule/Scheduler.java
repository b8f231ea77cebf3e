package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.internal.command.CommandPlayer;
import dev.colonnade.ecs.internal.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a simulation's systems, stage by stage. */
public final class Scheduler implements AutoCloseable {
    private final World world;
    private final Map<String, ScheduledSystem> systems = new LinkedHashMap<>();
    private final Map<String, Stage> stagesOfOne = new LinkedHashMap<>();
    private final Stage[] stages;
    private final CommandPlayer player;
    private final WorkerPool pool;
    private @Nullable SystemException failure;

    public Scheduler(List<SystemDeclaration> declarations, Environment environment) {
        world = environment.world();
        List<Scratch> scratch =
                Stream.generate(Scratch::new).limit(environment.threads()).toList();
        for (SystemDeclaration declaration : SystemOrder.of(declarations)) {
            systems.put(declaration.name(), new ScheduledSystem(declaration, environment, scratch));
        }
        stages = Stage.plan(world, List.copyOf(systems.values())).toArray(Stage[]::new);
        player = new CommandPlayer(world);
        pool = new WorkerPool(world.name(), environment.threads());
    }

    public void step() {
        checkSound();
        for (Stage stage : stages) {
            run(stage, false);
        }
        world.completeTick();
    }

    public void runAlone(String name) {
        checkSound();
        Stage stage = stagesOfOne.get(name);
        if (stage == null) {
            stage = new Stage(world, List.of(named(name)));
            stagesOfOne.put(name, stage);
        }
        run(stage, true);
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

    public List<String> disabledSystems() {
        return systems.keySet().stream()
                .filter(name -> !isEnabled(name))
                .sorted()
                .toList();
    }

    public List<Thread> startedWorkers() {
        return pool.startedWorkers();
    }

    @Override
    public void close() {
        pool.close();
    }

    private void run(Stage stage, boolean force) {
        try {
            stage.run(pool, player, force);
        } catch (SystemException e) {
            failure = e;
            throw e;
        }
    }

    private void checkSound() {
        if (failure != null) {
            throw new IllegalStateException(
                    "The simulation '%s' cannot go on: %s failed and left a step half done. Its state can still be read."
                            .formatted(world.name(), failure.systemName()),
                    failure);
        }
    }

    private ScheduledSystem named(String name) {
        ScheduledSystem system = systems.get(name);
        if (system == null) {
            throw new IllegalArgumentException(name + " is not among the systems " + systems.keySet());
        }
        return system;
    }
}
