package dev.colonnade.ecs.internal.world;

import java.util.Map;

/** What all the systems and behaviors of one simulation run with. */
public record Environment(World world, Map<Class<?>, Object> services, double stepSeconds, int threads, boolean simd) {
    public Environment {
        services = Map.copyOf(services);
    }

    /** {@code user} is who to name if it is missing. */
    public <T> T service(Class<T> type, String user) {
        Object service = services.get(type);
        if (service == null) {
            throw new IllegalArgumentException(
                    "%s needs the service %s. Add it with the builder's service(%2$s.class, ...)."
                            .formatted(user, type.getSimpleName()));
        }
        return type.cast(service);
    }
}
