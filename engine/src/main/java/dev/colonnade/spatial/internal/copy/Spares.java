package dev.colonnade.spatial.internal.copy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The closed searches or casts of one thread, ready to be handed out again. One that is open is in no list, so any number
 * can be in use at once, and one that is never closed is just garbage.
 */
public final class Spares<T> {
    private final List<T> spares = new ArrayList<>();
    private final Function<Spares<T>, T> factory;
    private int count;

    private Spares(Function<Spares<T>, T> factory) {
        this.factory = factory;
    }

    /** Nothing that the spares refer to may refer to the result, or a thread would keep them for as long as it lives. */
    static <S, T> ThreadLocal<Spares<T>> forEachThread(S scene, BiFunction<S, Spares<T>, T> factory) {
        return ThreadLocal.withInitial(() -> new Spares<>(home -> factory.apply(scene, home)));
    }

    T take() {
        return count == 0 ? factory.apply(this) : spares.get(--count);
    }

    public void giveBack(T spare) {
        // It is usually still there, and storing a reference costs a fence under the default collector.
        if (count == spares.size()) {
            spares.add(spare);
        } else if (!spares.get(count).equals(spare)) {
            spares.set(count, spare);
        }
        count++;
    }
}
