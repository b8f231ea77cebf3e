package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.AaBox;
import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.IgnoreMultipleBodiesFilter;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** The bodies that stop only the characters above them, in this step. */
final class OneWayBodies {
    private static final Getter BOUNDS = Getter.of(Body.class, "getWorldSpaceBounds", long.class);
    private static final Getter TOP = Getter.of(AaBox.class, "getMaxY", float.class);

    private final IntArrayList ids = new IntArrayList();
    private float[] lowestFeet = new float[0];

    void clear() {
        ids.clear();
    }

    void add(BodySlot slot, float margin) {
        if (ids.size() == lowestFeet.length) {
            lowestFeet = Arrays.copyOf(lowestFeet, 2 * ids.size() + 1);
        }
        lowestFeet[ids.size()] = TOP.floatAt(BOUNDS.longAt(slot.body.va())) - margin;
        ids.addInt(slot.id);
    }

    /** Adds those that feet at this height pass through, and returns whether there are any. */
    boolean addPassed(float feet, IgnoreMultipleBodiesFilter ignored) {
        boolean any = false;
        for (int i = 0; i < ids.size(); i++) {
            if (feet < lowestFeet[i]) {
                ignored.ignoreBody(ids.getInt(i));
                any = true;
            }
        }
        return any;
    }
}
