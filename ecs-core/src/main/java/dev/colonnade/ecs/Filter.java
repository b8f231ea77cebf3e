package dev.colonnade.ecs;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects entities, by the rules of {@link With}, {@link Without}, {@link Changed} and {@link Tagged}. */
public final class Filter {
    private final List<Class<?>> required;
    private final List<Class<?>> excluded;
    private final List<Class<?>> watched;
    private final @Nullable String tag;

    private Filter(List<Class<?>> required, List<Class<?>> excluded, List<Class<?>> watched, @Nullable String tag) {
        this.required = List.copyOf(required);
        this.excluded = List.copyOf(excluded);
        this.watched = List.copyOf(watched);
        this.tag = tag;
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

    /** The components, states, behaviors and entity classes that the entities must have. */
    public List<Class<?>> required() {
        return required;
    }

    /** Those that they must lack. */
    public List<Class<?>> excluded() {
        return excluded;
    }

    /** The components and states whose changes it selects by. */
    public List<Class<?>> watched() {
        return watched;
    }

    /** What the entities must be tagged. */
    public Optional<String> tag() {
        return Optional.ofNullable(tag);
    }

    /** The order of the types does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Filter that && terms().equals(that.terms());
    }

    @Override
    public int hashCode() {
        return terms().hashCode();
    }

    @Override
    public String toString() {
        return "Filter[required=%s, excluded=%s, watched=%s, tag=%s]".formatted(required, excluded, watched, tag);
    }

    private List<Object> terms() {
        return List.of(Set.copyOf(required), Set.copyOf(excluded), Set.copyOf(watched), tag());
    }

    private static List<Class<?>> join(List<Class<?>> first, Class<?>[] more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }
}
