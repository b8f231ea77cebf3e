package dev.colonnade.ecs.internal.world;

/** A stable merge sort of handles by key. The JDK has none for parallel arrays, and this one reuses its memory. */
final class KeySorter {
    private double[] keys = new double[0];
    private double[] spareKeys = new double[0];
    private long[] spareHandles = new long[0];

    /** The array to put the keys in before {@link #sort}. */
    double[] keys(int count) {
        if (keys.length < count) {
            int length = Math.max(count, keys.length + keys.length / 2);
            keys = new double[length];
            spareKeys = new double[length];
            spareHandles = new long[length];
        }
        return keys;
    }

    void sort(long[] handles, int count) {
        for (int width = 1; width < count; width *= 2) {
            for (int from = 0; from < count - width; from += 2 * width) {
                merge(handles, from, from + width, Math.min(count - from, 2 * width) + from);
            }
        }
    }

    private void merge(long[] handles, int from, int middle, int to) {
        if (inOrder(keys[middle - 1], keys[middle])) {
            return;
        }
        int leftCount = middle - from;
        System.arraycopy(keys, from, spareKeys, 0, leftCount);
        System.arraycopy(handles, from, spareHandles, 0, leftCount);
        int left = 0;
        int right = middle;
        for (int next = from; left < leftCount; next++) {
            if (right == to || inOrder(spareKeys[left], keys[right])) {
                keys[next] = spareKeys[left];
                handles[next] = spareHandles[left++];
            } else {
                keys[next] = keys[right];
                handles[next] = handles[right++];
            }
        }
    }

    private static boolean inOrder(double first, double second) {
        return first <= second || Double.isNaN(second);
    }
}
