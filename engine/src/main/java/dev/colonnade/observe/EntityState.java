package dev.colonnade.observe;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SimulationView;

/**
 * One entity as it was at the end of a frame. Immutable.
 *
 * @param name its class's name in the registry
 * @param state its bag
 */
public record EntityState(String id, String name, Json state) {
    /** Copies a live entity. Call it on the simulation's thread. */
    public static EntityState of(SimulationView simulation, long entity) {
        Class<?> type = simulation.classOf(entity);
        String name = simulation.entityClasses().entrySet().stream()
                .filter(entry -> entry.getValue().equals(type))
                .findFirst()
                .orElseThrow()
                .getKey();
        return new EntityState(simulation.id(entity), name, simulation.state(entity));
    }
}
