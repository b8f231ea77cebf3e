package dev.colonnade.steering;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.internal.SteeringSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Simulations with steering, and the classes that the tests fill them with. */
final class Fields {
    @EntityClass
    interface Thing extends SceneEntity {}

    @EntityClass(components = Agent.class)
    interface Walker extends SceneEntity {}

    @EntityClass(components = {Agent.class, Separation.class})
    interface Jostler extends SceneEntity {}

    private Fields() {}

    static SimulationBuilder builder() {
        return SteeringSetup.addTo(SceneSetup.addTo(Simulation.builder("field"), AssetRoots.folder(Path.of("."))))
                .entityClasses(Thing.class, Walker.class, Jostler.class);
    }

    /** Spawns on the ground, with components that the class need not have. */
    static long spawn(Simulation simulation, Class<?> entityClass, float x, float z, Record... values) {
        List<Record> all = new ArrayList<>(List.of(values));
        all.add(new Position(x, 0, z));
        return simulation.spawn(entityClass.getSimpleName(), Map.of(), all.toArray(Record[]::new));
    }

    static void run(Simulation simulation, int steps) {
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
    }

    static double distance(Simulation simulation, long entity, float x, float z) {
        Position at = simulation.get(entity, Position.class);
        return Math.hypot(at.x() - x, at.z() - z);
    }

    static double speed(Simulation simulation, long entity) {
        Vector3 velocity = simulation.get(entity, Agent.class).velocity();
        return new Vector3f(velocity.x(), velocity.y(), velocity.z()).length();
    }

    /** The names of the agents' events, as they are sent from now on. */
    static List<String> events(Simulation simulation) {
        List<String> heard = new ArrayList<>();
        simulation.bus().trace("agent:*", event -> heard.add(event.eventType()));
        return heard;
    }
}
