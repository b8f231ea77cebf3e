package dev.colonnade.samples.server.realm;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Replication;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.entity.WaterZone;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the simulations in which clients predict their avatars. Each has a zone's colliders, props and water, and runs only what moves a
 * player. Close it after those clients.
 */
public final class Predictors implements AutoCloseable {
    /** By the names of their classes. */
    private static final Set<String> SYSTEMS = Stream.concat(
                    Stream.of(Replication.predictedSystems()), Stream.of("PhysicsSystems", "SceneTransforms"))
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<Class<?>> GROUND = Set.of(Prop.class, Fixture.class, WaterZone.class);

    private record Template(Simulation level, Snapshot ground) {}

    private final Realm realm;
    private final SimulationBuilder rules;
    private final Engine engine;
    private final Map<String, Template> templates = new HashMap<>();

    public Predictors(Realm realm) {
        this.realm = realm;
        rules = realm.simulation().threads(1);
        engine = realm.openUnseen(rules);
    }

    /** What {@code ClientWorld.predictor} gives. The first for a zone loads its level. */
    public Simulation of(String zone) {
        Template template = templates.computeIfAbsent(zone, this::load);
        Simulation small = template.level().buildFromSnapshot(template.ground());
        for (String system : small.systems().names()) {
            small.systems().setEnabled(system, SYSTEMS.contains(system.substring(0, system.lastIndexOf('.'))));
        }
        return small;
    }

    /** Holds the replicas of a client that draws nothing, in any zone. The caller closes it. */
    public Simulation unseenReplicas() {
        return engine.build(rules);
    }

    @Override
    public void close() {
        engine.close();
    }

    private Template load(String zone) {
        Simulation level = realm.load(engine, zone);
        // Props get their shapes in their first step.
        engine.undrawnFrame();
        for (long entity : level.query(Filter.with()).sortBySpawnOrder().toArray()) {
            if (level.isAlive(entity) && !GROUND.contains(level.classOf(entity))) {
                level.despawn(entity);
            }
        }
        return new Template(level, level.snapshot());
    }
}
