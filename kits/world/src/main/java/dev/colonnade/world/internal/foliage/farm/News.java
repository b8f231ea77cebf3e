package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps {@link FarmableNews} in place, as a queue.
 *
 * <pre>
 * | kind | plant | the bits of damage | those of health | by |
 * </pre>
 */
final class News {
    private static final int WORDS = 5;

    private final FarmableNewsRef state;

    /** Saves hold their ordinals. */
    enum Kind {
        HIT,
        HARVESTED,
        RESPAWNED
    }

    record Item(Kind kind, long plant, float damage, float health, long by) {}

    News(Simulation simulation) {
        state = simulation.resourceRef(FarmableNewsRef.class);
    }

    @SuppressWarnings("EnumOrdinal") // Kinds are only ever added at the end.
    void add(Kind kind, long plant, float damage, float health, long by) {
        int at = WORDS * state.count();
        if (at == state.wordsLength()) {
            state.words(Arrays.copyOf(state.get().words(), Math.max(4 * WORDS, 2 * at)));
        }
        state.words(at, kind.ordinal());
        state.words(at + 1, plant);
        state.words(at + 2, Float.floatToIntBits(damage));
        state.words(at + 3, Float.floatToIntBits(health));
        state.words(at + 4, by);
        state.count(state.count() + 1);
    }

    /** All that was added since the last call. */
    @SuppressWarnings("EnumOrdinal")
    List<Item> take() {
        if (state.count() == 0) {
            return List.of();
        }
        List<Item> items = new ArrayList<>();
        for (int at = 0; at < WORDS * state.count(); at += WORDS) {
            items.add(new Item(
                    Kind.values()[(int) state.words(at)],
                    state.words(at + 1),
                    Float.intBitsToFloat((int) state.words(at + 2)),
                    Float.intBitsToFloat((int) state.words(at + 3)),
                    state.words(at + 4)));
        }
        state.count(0);
        state.words(new long[0]);
        return items;
    }
}
