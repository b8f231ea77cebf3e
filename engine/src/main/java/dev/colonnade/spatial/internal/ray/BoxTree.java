package dev.colonnade.spatial.internal.ray;

import dev.colonnade.spatial.internal.base.Capacity;
import java.util.Arrays;

/**
 * A bounding volume hierarchy over numbered boxes, which must be finite. It is built by sorting them along a Morton curve,
 * quickly enough to do so each step, and reuses its memory.
 */
final class BoxTree {
    /** A ray on its way through a tree. */
    interface Probe {
        /** At most the distance at which the ray enters a box, or infinity if it misses. */
        double entry(Boxes boxes, int box);

        /** The finite distance beyond which nothing matters any more. */
        double limit();

        /** Tries an item, whose boxes the ray is not inside before {@code entry}. */
        void test(int item, double entry);
    }

    private static final int LEAF_SIZE = 4;

    private final Boxes nodes = new Boxes();

    /** Two for each node: a leaf's first place in {@link #items} and its size, or else the first of two children and 0. */
    private int[] links = {};

    private int[] items = {};
    private int nodeCount;

    void build(Boxes boxes, int count, MortonOrder order) {
        nodeCount = 0;
        if (count == 0) {
            return;
        }
        if (count > items.length) {
            items = new int[Capacity.atLeast(count)];
        }
        order.reset(count);
        buildNode(addNodes(1), 0, count, boxes, order);
    }

    /** Shows the probe every item whose box it may reach within its limit, roughly from near to far. */
    void trace(Probe probe) {
        if (nodeCount > 0) {
            trace(probe, 0, probe.entry(nodes, 0));
        }
    }

    private void trace(Probe probe, int node, double entry) {
        if (entry > probe.limit()) {
            return;
        }
        int first = links[2 * node];
        int size = links[2 * node + 1];
        if (size > 0) {
            for (int place = first; place < first + size; place++) {
                probe.test(items[place], entry);
            }
            return;
        }
        double left = Math.max(entry, probe.entry(nodes, first));
        double right = Math.max(entry, probe.entry(nodes, first + 1));
        if (left <= right) {
            trace(probe, first, left);
            trace(probe, first + 1, right);
        } else {
            trace(probe, first + 1, right);
            trace(probe, first, left);
        }
    }

    private void buildNode(int node, int begin, int end, Boxes boxes, MortonOrder order) {
        if (end - begin <= LEAF_SIZE) {
            links[2 * node] = begin;
            links[2 * node + 1] = end - begin;
            nodes.copy(node, boxes, order.item(begin));
            for (int place = begin; place < end; place++) {
                items[place] = order.item(place);
                nodes.include(node, boxes, items[place]);
            }
            return;
        }
        int middle = order.split(boxes, begin, end);
        int first = addNodes(2);
        links[2 * node] = first;
        links[2 * node + 1] = 0;
        buildNode(first, begin, middle, boxes, order);
        buildNode(first + 1, middle, end, boxes, order);
        nodes.copy(node, nodes, first);
        nodes.include(node, nodes, first + 1);
    }

    private int addNodes(int count) {
        nodeCount += count;
        if (2 * nodeCount > links.length) {
            nodes.reserve(Capacity.atLeast(nodeCount));
            links = Arrays.copyOf(links, 2 * Capacity.atLeast(nodeCount));
        }
        return nodeCount - count;
    }
}
