package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.Failures;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** The {@link SimulationService}s of one simulation, in the order in which they were registered. */
final class FollowingServices {
    private final Environment environment;
    private SimulationService[] opened = {};

    FollowingServices(Environment environment) {
        this.environment = environment;
    }

    void open(Simulation simulation, Collection<Class<?>> ownTypes) {

        for (Class<?> type : ownTypes) {
            if (environment.services().get(type) instanceof SimulationService service) {
                service.open(simulation, environment.requested().contains(type));
                opened = Arrays.copyOf(opened, opened.length + 1);
                opened[opened.length - 1] = service;
            }
        }
    }

    void beforeStep() {
        for (SimulationService service : opened) {
            service.beforeStep();
        }
    }

    void settle() {
        for (SimulationService service : opened) {
            service.settle();
        }
    }

    /** Closes all, the last first, and then throws the first failure. */
    void close() {
        Throwable failure = null;
        for (SimulationService service : List.of(opened).reversed()) {
            try {
                service.close();
            } catch (RuntimeException e) {
                failure = Failures.combine(failure, e);
            }
        }
        Failures.rethrow(failure);
    }
}
