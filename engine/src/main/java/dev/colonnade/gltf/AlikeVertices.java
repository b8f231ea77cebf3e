package dev.colonnade.gltf;

import java.util.Arrays;
import java.util.Comparator;

/** Finds the vertices that a file lists more than once. */
final class AlikeVertices {
    private AlikeVertices() {}

    /** For each vertex, the first that has the same values in all these arrays. */
    static int[] of(int count, float[]... attributes) {
        Comparator<Integer> byValues = (one, other) -> {
            int order = 0;
            for (int i = 0; order == 0 && i < attributes.length; i++) {
                float[] values = attributes[i];
                int width = values.length / count;
                for (int at = 0; order == 0 && at < width; at++) {
                    // Adding zero turns a negative zero into a plain one.
                    order = Float.compare(values[width * one + at] + 0f, values[width * other + at] + 0f);
                }
            }
            return order;
        };
        Integer[] sorted = new Integer[count];
        Arrays.setAll(sorted, vertex -> vertex);
        Arrays.sort(sorted, byValues);
        int[] alike = new int[count];
        for (int i = 0; i < count; i++) {
            boolean repeats = i > 0 && byValues.compare(sorted[i - 1], sorted[i]) == 0;
            alike[sorted[i]] = repeats ? alike[sorted[i - 1]] : sorted[i];
        }
        return alike;
    }
}
