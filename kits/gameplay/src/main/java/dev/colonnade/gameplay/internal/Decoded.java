package dev.colonnade.gameplay.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of state whose reading makes garbage, one for each entity and one for {@link Entities#NONE}. Each is known by a digest
 * that is part of that state, so a rollback cannot make one wrong.
 */
public final class Decoded<T> {
    private record Copy<T>(long entity, long digest, T value) {}

    private final List<@Nullable Copy<T>> bySlot = new ArrayList<>();
    private final Entities entities;
    private final LongFunction<T> read;

    public Decoded(Entities entities, LongFunction<T> read) {
        this.entities = entities;
        this.read = read;
    }

    /** The digest of what had {@code digest} and has gone through a change. */
    public static long after(long digest, String change) {
        return GameRandom.seedOf(digest + " " + change);
    }

    public T of(long entity, long digest) {
        int slot = entity == Entities.NONE ? 0 : entities.slotOf(entity) + 1;
        while (bySlot.size() <= slot) {
            bySlot.add(null);
        }
        Copy<T> copy = bySlot.get(slot);
        if (copy == null || copy.entity != entity || copy.digest != digest) {
            copy = new Copy<>(entity, digest, read.apply(entity));
            bySlot.set(slot, copy);
        }
        return copy.value;
    }
}
