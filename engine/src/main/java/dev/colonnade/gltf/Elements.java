package dev.colonnade.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An accessor's content, read in place. Only the elements asked for are copied, so primitives that each use a little
 * of one large vertex buffer stay small.
 *
 * @param width the numbers in one element
 * @param dense null if every element is zero, but for the sparse ones
 */
record Elements(
        Document document,
        String place,
        int count,
        int width,
        boolean normalized,
        @Nullable Storage dense,
        @Nullable Sparse sparse) {

    /** Elements at a fixed distance from each other. */
    record Storage(ByteBuffer bytes, int offset, int stride, ComponentType type) {
        double get(int element, int component) {
            return type.read(bytes, offset + element * stride + component * type.bytes);
        }
    }

    /** Replacements for the elements at some rising indices. */
    static final class Sparse {
        private final int[] indices;
        private final Storage values;

        Sparse(int[] indices, Storage values) {
            this.indices = indices;
            this.values = values;
        }
    }

    /** Every element of a scalar accessor, as indices below {@code limit}. */
    int[] indices(int limit) {
        document.budget.spend(count, place);
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            double index = get(i, 0);
            if (index < 0 || index >= limit) {
                throw document.error(place, "the index %d is outside the %d vertices".formatted((long) index, limit));
            }
            indices[i] = (int) index;
        }
        return indices;
    }

    /** The numbers of every element. */
    float[] all() {
        document.budget.spend(count, place);
        return gather(IntStream.range(0, count).toArray());
    }

    /** The numbers of the given elements, whose indices rise. */
    float[] gather(int[] elements) {
        if (elements.length > 0 && elements[elements.length - 1] >= count) {
            throw document.error(
                    place, "has %d elements, but element %d is needed".formatted(count, elements[elements.length - 1]));
        }
        document.budget.spend((long) elements.length * width, place);
        float[] values = new float[elements.length * width];
        for (int i = 0; i < elements.length; i++) {
            for (int component = 0; component < width; component++) {
                values[i * width + component] = (float) get(elements[i], component);
            }
        }
        return values;
    }

    private double get(int element, int component) {
        Storage storage = dense;
        int at = element;
        if (sparse != null) {
            int replacement = Arrays.binarySearch(sparse.indices, element);
            if (replacement >= 0) {
                storage = sparse.values;
                at = replacement;
            }
        }
        if (storage == null) {
            return 0;
        }
        double value = storage.get(at, component);
        if (!Double.isFinite(value)) {
            throw document.error(place, "element " + element + " holds " + value + ", which is not a finite number");
        }
        return normalized ? storage.type().normalize(value) : value;
    }
}
