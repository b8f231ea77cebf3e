package dev.colonnade.ecs.internal.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What all the systems and behaviors of one simulation run with. */
public record Environment(
        World world,
        Map<Class<?>, Object> services,
        Set<Class<?>> requested,
        double stepSeconds,
        int threads,
        @Nullable Executor hostPool,
        boolean simd) {
    public Environment(
            World world,
            Map<Class<?>, Object> services,
            double stepSeconds,
            int threads,
            @Nullable Executor hostPool,
            boolean simd) {
        this(world, new HashMap<>(services), new HashSet<>(), stepSeconds, threads, hostPool, simd);
    }

    /** Adds a service that could not be made before the systems were, and that none of them takes. */
    public <T> void provide(Class<T> type, T service) {
        services.put(type, service);
    }

    /** The service for a system or behavior, which is named as {@code user} if it is missing. */
    public <T> T service(Class<T> type, String user) {
        requested.add(type);
        return find(type, user);
    }

    /** Like {@link #service}, for code outside the steps. */
    public <T> T find(Class<T> type, String user) {
        Object service = services.get(type);
        if (service == null) {
            throw new IllegalArgumentException(
                    "%s needs the service %s. Add it with the builder's service(%2$s.class, ...)."
                            .formatted(user, type.getSimpleName()));
        }
        return type.cast(service);
    }
}
