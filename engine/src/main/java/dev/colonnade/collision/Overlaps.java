package dev.colonnade.collision;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Vector3;
import org.agrona.collections.IntArrayList;

/** The pairs of boxes that meet, in no particular order. Each has a <em>side</em> for each of its entities that asks for events. */
final class Overlaps {

    private final Entities entities;
    private final Boxes boxes;

    /** For each side, the box of the entity that asks and then the other's. */
    private final IntArrayList sides = new IntArrayList();

    private int pairs;

    Overlaps(Entities entities, Boxes boxes) {
        this.entities = entities;
        this.boxes = boxes;
    }

    void clear() {
        sides.clear();
        pairs = 0;
    }

    void add(int one, int other) {
        if (++pairs > Hitboxes.MAX_PAIRS) {
            throw new IllegalStateException(
                    "More than %d pairs of hitboxes overlap, such as %s and %s. Use layers and masks to keep them apart."
                            .formatted(
                                    Hitboxes.MAX_PAIRS,
                                    entities.id(boxes.entity(one)),
                                    entities.id(boxes.entity(other))));
        }
        addSide(one, other);
        addSide(other, one);
    }

    int sideCount() {
        return sides.size() / 2;
    }

    long entity(int side) {
        return boxes.entity(sides.getInt(2 * side));
    }

    long other(int side) {
        return boxes.entity(sides.getInt(2 * side + 1));
    }

    /** Whether neither has been despawned since the boxes were tested. */
    boolean isAlive(int side) {
        return entities.isAlive(entity(side)) && entities.isAlive(other(side));
    }

    Vector3 point(int side) {
        return boxes.middleOfOverlap(sides.getInt(2 * side), sides.getInt(2 * side + 1));
    }

    Vector3 normal(int side) {
        boolean isOlder = entities.serial(entity(side)) < entities.serial(other(side));
        return boxes.wayOut(sides.getInt(2 * side), sides.getInt(2 * side + 1), isOlder);
    }

    /** A hash of the sides that are alive, which does not depend on their order. */
    long digest() {
        long sum = 0;
        for (int side = 0; side < sideCount(); side++) {
            if (isAlive(side)) {
                sum += scramble(entity(side) + scramble(other(side)));
            }
        }
        return sum;
    }

    private void addSide(int box, int other) {
        if (boxes.asks(box)) {
            sides.addInt(box);
            sides.addInt(other);
        }
    }

    /** The finaliser of SplitMix64. */
    private static long scramble(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
