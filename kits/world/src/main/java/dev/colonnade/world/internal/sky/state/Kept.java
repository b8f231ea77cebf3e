package dev.colonnade.world.internal.sky.state;

import dev.colonnade.world.internal.Noise;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value in a resource, with a digest beside it. Reading such a value makes garbage, so it is read again only when the
 * digest is another, as after a restore. A digest of 0 stands for the value that the level declares.
 */
final class Kept<T extends Record> {
    private final LongSupplier storedDigest;
    private final Supplier<@Nullable T> stored;
    private final ObjLongConsumer<T> store;
    private final Supplier<T> declared;
    private @Nullable T value;
    private long digest;

    Kept(LongSupplier storedDigest, Supplier<@Nullable T> stored, ObjLongConsumer<T> store, Supplier<T> declared) {
        this.storedDigest = storedDigest;
        this.stored = stored;
        this.store = store;
        this.declared = declared;
    }

    T get() {
        if (value == null || digest != storedDigest.getAsLong()) {
            digest = storedDigest.getAsLong();
            value = Objects.requireNonNullElseGet(stored.get(), declared);
        }
        return value;
    }

    void set(T next) {
        // Its text, since the hash codes of enums differ from run to run.
        long nextDigest = next.toString().chars().asLongStream().reduce(0, Noise::mix) | 1;
        store.accept(next, nextDigest);
        digest = nextDigest;
        value = next;
    }

    /** For when the level declares another. */
    void forget() {
        value = null;
    }
}
