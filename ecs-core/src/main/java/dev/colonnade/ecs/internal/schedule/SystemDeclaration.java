package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.Filter;
import java.util.List;
import java.util.function.Function;

/**
 * A system as the annotation processor found it.
 *
 * @param parallel whether it is called for chunks on any thread, or once on the simulation's
 * @param filter the entities that a parallel system is called for
 * @param bind builds the system's loop for one thread. What it asks of the context is what the system accesses.
 */
public record SystemDeclaration(
        String name, boolean parallel, Filter filter, Timing timing, Function<SystemContext, SystemLoop> bind) {

    /** The content of {@link dev.colonnade.ecs.Schedule}, with full system names. */
    public record Timing(
            List<String> after, List<String> before, boolean late, boolean afterEvents, int every, boolean onDemand) {
        public static final Timing DEFAULT = new Timing(List.of(), List.of(), false, false, 1, false);
    }
}
