package dev.colonnade.collision;

import dev.colonnade.scene.Vector3;
import java.util.Arrays;

/** Numbered boxes that are square to the axes: those of entities first, and then those around groups of them. */
final class Boxes {

    /** The bit of {@code layers} for an entity that asks for events. Above it, each layer has one. */
    private static final int ASKS = 1 << Collision.LAYERS;

    /** For each box, its three least coordinates and then its three greatest. */
    private float[] corners = {};

    private int[] layers = {};
    private int[] masks = {};
    private long[] entities = {};
    private int count;

    int count() {
        return count;
    }

    void clear() {
        count = 0;
    }

    void add(long entity, float[] box, int layer, int mask, boolean asks) {
        int added = append();
        System.arraycopy(box, 0, corners, 6 * added, 6);
        layers[added] = (1 << layer) | (asks ? ASKS : 0);
        masks[added] = mask;
        entities[added] = entity;
    }

    /** Adds the box around two, which has the layers and masks of both, and returns its number. */
    int join(int one, int other) {
        int added = append();
        for (int axis = 0; axis < 3; axis++) {
            corners[6 * added + axis] = Math.min(min(one, axis), min(other, axis));
            corners[6 * added + 3 + axis] = Math.max(max(one, axis), max(other, axis));
        }
        layers[added] = layers[one] | layers[other];
        masks[added] = masks[one] | masks[other];
        return added;
    }

    /** For two entities, whether they collide and either asks. For groups, false if that is so of no two of their members. */
    boolean meet(int one, int other) {
        if ((layers[one] & masks[other]) == 0 || (layers[other] & masks[one]) == 0 || !(asks(one) || asks(other))) {
            return false;
        }
        for (int axis = 0; axis < 3; axis++) {
            if (min(one, axis) >= max(other, axis) || min(other, axis) >= max(one, axis)) {
                return false;
            }
        }
        return true;
    }

    boolean asks(int box) {
        return (layers[box] & ASKS) != 0;
    }

    long entity(int box) {
        return entities[box];
    }

    float middle(int box, int axis) {
        return min(box, axis) / 2 + max(box, axis) / 2;
    }

    Vector3 middleOfOverlap(int one, int other) {
        return new Vector3(
                middleOfOverlap(one, other, 0), middleOfOverlap(one, other, 1), middleOfOverlap(one, other, 2));
    }

    /** The shortest way out of another box. Ties go to the earlier axis, and to the positive side if {@code upOnTie}. */
    Vector3 wayOut(int box, int other, boolean upOnTie) {
        double least = Double.POSITIVE_INFINITY;
        float[] way = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            double up = (double) max(other, axis) - min(box, axis);
            double down = (double) max(box, axis) - min(other, axis);
            if (Math.min(up, down) < least) {
                least = Math.min(up, down);
                Arrays.fill(way, 0);
                way[axis] = up < down || (up == down && upOnTie) ? 1 : -1;
            }
        }
        return new Vector3(way[0], way[1], way[2]);
    }

    private float middleOfOverlap(int one, int other, int axis) {
        return Math.max(min(one, axis), min(other, axis)) / 2 + Math.min(max(one, axis), max(other, axis)) / 2;
    }

    private float min(int box, int axis) {
        return corners[6 * box + axis];
    }

    private float max(int box, int axis) {
        return corners[6 * box + 3 + axis];
    }

    private int append() {
        if (count == layers.length) {
            int capacity = Math.max(16, 2 * count);
            corners = Arrays.copyOf(corners, 6 * capacity);
            layers = Arrays.copyOf(layers, capacity);
            masks = Arrays.copyOf(masks, capacity);
            entities = Arrays.copyOf(entities, capacity);
        }
        return count++;
    }
}
