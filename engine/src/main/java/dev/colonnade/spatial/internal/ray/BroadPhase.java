package dev.colonnade.spatial.internal.ray;

import dev.colonnade.spatial.internal.base.Capacity;

/**
 * Finds the instances whose world boxes a ray may cross. The first few rays into a scene try every box, which is cheaper
 * than building a tree for them; later ones use a tree. A {@link SceneProbe} gets the same answer either way.
 */
final class BroadPhase {
    /** About as many as take the time of one build. */
    private static final int RAYS_WITHOUT_TREE = 12;

    /** Covers the rounding of a box to floats. */
    private static final double PADDING = 0x1p-22;

    private final Boxes boxes = new Boxes();
    private final BoxTree tree = new BoxTree();
    private final MortonOrder order = new MortonOrder();
    private int[] instanceOfBox = {};
    private int count;
    private int rays;
    private volatile boolean hasTree;

    void clear() {
        rays = 0;
        hasTree = false;
    }

    /** Shows the probe the numbers of boxes. */
    void trace(Instances instances, BoxTree.Probe probe) {
        if (hasTree || prepare(instances)) {
            tree.trace(probe);
            return;
        }
        for (int box = 0; box < count; box++) {
            probe.test(box, 0);
        }
    }

    Boxes boxes() {
        return boxes;
    }

    int instanceOf(int box) {
        return instanceOfBox[box];
    }

    /** Counts a ray, and returns whether there is a tree for it. */
    private synchronized boolean prepare(Instances instances) {
        if (rays == 0) {
            measure(instances);
        }
        if (!hasTree && ++rays > RAYS_WITHOUT_TREE) {
            tree.build(boxes, count, order);
            hasTree = true;
        }
        return hasTree;
    }

    private void measure(Instances instances) {
        boxes.reserve(instances.count());
        if (instances.count() > instanceOfBox.length) {
            instanceOfBox = new int[Capacity.atLeast(instances.count())];
        }
        count = 0;
        for (int instance = 0; instance < instances.count(); instance++) {
            Solid solid = instances.solid(instance);
            if (measure(instances, instance, solid, 0)
                    && measure(instances, instance, solid, 1)
                    && measure(instances, instance, solid, 2)) {
                instanceOfBox[count++] = instance;
            }
        }
    }

    /** Sets one axis of the next box, and returns whether it is finite. */
    private boolean measure(Instances instances, int instance, Solid solid, int axis) {
        double a = instances.transform(instance, axis);
        double b = instances.transform(instance, 3 + axis);
        double c = instances.transform(instance, 6 + axis);
        double origin = instances.transform(instance, Instances.ORIGIN + axis);
        double center = a * solid.center(0) + b * solid.center(1) + c * solid.center(2) + origin;
        double half =
                Math.abs(a) * solid.halfSize(0) + Math.abs(b) * solid.halfSize(1) + Math.abs(c) * solid.halfSize(2);
        double reach = half + (half + Math.abs(center) + Math.abs(origin)) * PADDING;
        boxes.set(count, axis, (float) (center - reach), (float) (center + reach));
        return Math.abs(center) + reach <= Float.MAX_VALUE;
    }
}
