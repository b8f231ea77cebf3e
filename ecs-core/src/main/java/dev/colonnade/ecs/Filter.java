package dev.colonnade.ecs;

import java.util.List;
import java.util.stream.Stream;

/**
 * Selects entities, by the rules of {@link With}, {@link Without} and {@link Changed}.
 *
 * @param required components and entity classes
 * @param excluded components and entity classes
 * @param watched components
 */
public record Filter(List<Class<?>> required, List<Class<?>> excluded, List<Class<?>> watched) {
    public Filter {
        required = List.copyOf(required);
        excluded = List.copyOf(excluded);
        watched = List.copyOf(watched);
    }

    /** Selects the entities that have all these components and entity classes; given none, every entity. */
    public static Filter with(Class<?>... types) {
        return new Filter(List.of(types), List.of(), List.of());
    }

    public Filter without(Class<?>... types) {
        return new Filter(required, join(excluded, types), watched);
    }

    public Filter changed(Class<?>... components) {
        return new Filter(required, excluded, join(watched, components));
    }

    private static List<Class<?>> join(List<Class<?>> first, Class<?>[] more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }
}
