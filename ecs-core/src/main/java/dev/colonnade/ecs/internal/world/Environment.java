package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.world.World;
import java.util.Map;

/** What all the systems of one simulation run with. */
public record Environment(World world, Map<Class<?>, Object> services, double stepSeconds, int threads, boolean simd) {
    public Environment {
        services = Map.copyOf(services);
    }
}
