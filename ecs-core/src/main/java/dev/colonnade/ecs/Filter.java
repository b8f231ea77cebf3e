package dev.colonnade.ecs;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Selects entities, by the rules of {@link With}, {@link Without}, {@link Changed} and {@link Tagged}.
 *
 * @param required components, states, behaviors and entity classes
 * @param excluded the same
 * @param watched components and states
 * @param tag what the entities must be tagged, if anything
 */
public record Filter(
        List<Class<?>> required,
        List<Class<?>> excluded,
        List<Class<?>> watched,
        @Nullable String tag) {
    public Filter {
        required = List.copyOf(required);
        excluded = List.copyOf(excluded);
        watched = List.copyOf(watched);
    }

    /** Selects the entities that have all of these; given none, every entity. */
    public static Filter with(Class<?>... types) {
        return new Filter(List.of(types), List.of(), List.of(), null);
    }

    public Filter without(Class<?>... types) {
        return new Filter(required, join(excluded, types), watched, tag);
    }

    public Filter changed(Class<?>... components) {
        return new Filter(required, excluded, join(watched, components), tag);
    }

    /** Keeps the entities that have this tag. A query finds them through an index, and lists them in spawn order. */
    public Filter tagged(String name) {
        if (tag != null) {
            throw new IllegalStateException(
                    "The filter already has the tag '" + tag + "'. Check a second with hasTag.");
        }
        return new Filter(required, excluded, watched, name);
    }

    private static List<Class<?>> join(List<Class<?>> first, Class<?>[] more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }
}
