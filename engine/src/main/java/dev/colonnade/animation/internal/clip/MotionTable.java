package dev.colonnade.animation.internal.clip;

import org.jspecify.annotations.Nullable;

/** Motions by key, for a lookup in every row. The keys are hashes already, which a general map would spend time on mixing again. */
final class MotionTable {
    private final int[] keys;
    private final @Nullable Motion[] motions;

    MotionTable(int capacity) {
        keys = new int[8 * Integer.highestOneBit(capacity)];
        motions = new Motion[keys.length];
    }

    @Nullable
    Motion get(int key) {
        return motions[placeOf(key)];
    }

    void put(int key, Motion motion) {
        int place = placeOf(key);
        keys[place] = key;
        motions[place] = motion;
    }

    private int placeOf(int key) {
        int place = key & (keys.length - 1);
        while (keys[place] != key && motions[place] != null) {
            place = (place + 1) & (keys.length - 1);
        }
        return place;
    }
}
