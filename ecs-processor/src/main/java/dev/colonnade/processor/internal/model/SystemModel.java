package dev.colonnade.processor.internal.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;

/**
 * A system method.
 *
 * @param kind {@link Marker#EACH_ENTITY}, {@link Marker#EACH_CHUNK} or {@link Marker#EACH_STEP}
 * @param arguments one for each parameter
 */
public record SystemModel(
        ExecutableElement method,
        String name,
        Marker kind,
        List<Argument> arguments,
        FilterModel filter,
        Timing timing) {

    /** The content of {@code @Schedule}, with full system names. */
    public record Timing(
            List<String> after, List<String> before, boolean late, boolean afterEvents, int every, boolean onDemand) {
        public static final Timing DEFAULT = new Timing(List.of(), List.of(), false, false, 1, false);
        static final Timing ON_DEMAND = new Timing(List.of(), List.of(), false, false, 1, true);
    }
}
