package dev.colonnade.ecs.internal.type;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.ecs.internal.value.Encoded;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link Spawn} has been given. It is apart from the generated class so that no field's name can clash with it. */
public final class PartialState {
    private final SpawnType type;
    private final Encoded values;
    private final boolean[] given;
    private @Nullable String id;
    private long parent;
    private @Nullable List<String> tags;

    /** The base of generated spawns. */
    public abstract static class Setters<S extends Spawn<S>> implements Spawn<S> {
        protected final PartialState partial;

        protected Setters(SpawnType type) {
            partial = new PartialState(type);
        }

        @Override
        public final S withId(String id) {
            partial.id = Objects.requireNonNull(id, "id");
            return self();
        }

        @Override
        public final S withParent(long parent) {
            partial.parent = parent;
            return self();
        }

        @Override
        public final S withTags(String... tags) {
            partial.tags = List.of(tags);
            return self();
        }

        @SuppressWarnings("unchecked") // The generated class is its own type argument.
        private S self() {
            return (S) this;
        }
    }

    private PartialState(SpawnType type) {
        this.type = type;
        values = new Encoded(type.leaves().size());
        given = new boolean[type.fields().size()];
    }

    public static PartialState of(Spawn<?> spawn) {
        if (spawn instanceof Setters<?> generated) {
            return generated.partial;
        }
        throw new IllegalArgumentException(
                spawn.getClass().getName() + " is not the generated Spawn of an entity class");
    }

    /** Marks a field as given, once its leaves are in the {@link #values}. */
    public void give(int field) {
        given[field] = true;
    }

    /** Makes a spawn give nothing, and returns it. */
    public static <S extends Spawn<S>> S cleared(S spawn) {
        of(spawn).clear();
        return spawn;
    }

    private void clear() {
        Arrays.fill(given, false);
        id = null;
        parent = Entities.NONE;
        tags = null;
    }

    public SpawnType type() {
        return type;
    }

    public Encoded values() {
        return values;
    }

    public boolean isGiven(int field) {
        return given[field];
    }

    public @Nullable String id() {
        return id;
    }

    public long parent() {
        return parent;
    }

    public @Nullable List<String> tags() {
        return tags;
    }
}
