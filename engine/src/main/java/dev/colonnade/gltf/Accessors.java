package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import dev.colonnade.gltf.Elements.Storage;
import org.jspecify.annotations.Nullable;

/** Opens accessors, after checking that all they refer to lies inside its buffers. */
final class Accessors {
    /** The accessor types that we read, by their names in the file. */
    enum Type {
        SCALAR(1),
        VEC2(2),
        VEC3(3),
        VEC4(4),
        MAT4(16);

        private final int width;

        Type(int width) {
            this.width = width;
        }
    }

    private final Document document;
    private final Buffers buffers;

    Accessors(Document document, Buffers buffers) {
        this.document = document;
        this.buffers = buffers;
    }

    boolean isOfType(@Nullable Integer index, Type type, String referrer) {
        return type.name()
                .equals(document.get(document.root.getAccessors(), index, referrer)
                        .getType());
    }

    /** The accessor that the index at {@code referrer} names, which must be of the given type. */
    Elements open(@Nullable Integer index, Type type, String referrer) {
        Accessor accessor = document.get(document.root.getAccessors(), index, referrer);
        String place = "accessors[" + index + "]";
        if (!type.name().equals(accessor.getType())) {
            throw document.error(
                    referrer, "needs a %s accessor, but %s is %s".formatted(type, place, accessor.getType()));
        }
        ComponentType component = ComponentType.of(accessor.getComponentType(), document, place + ".componentType");
        int count = count(accessor.getCount(), place);
        Storage dense = accessor.getBufferView() == null
                ? null
                : storage(accessor.getBufferView(), accessor.getByteOffset(), component, type, count, place);
        Elements.Sparse sparse = accessor.getSparse() == null
                ? null
                : sparse(accessor.getSparse(), component, type, count, place + ".sparse");
        return new Elements(
                document, place, count, type.width, Boolean.TRUE.equals(accessor.isNormalized()), dense, sparse);
    }

    private Elements.Sparse sparse(AccessorSparse sparse, ComponentType component, Type type, int total, String place) {
        int count = count(sparse.getCount(), place);
        AccessorSparseIndices indices = document.required(sparse.getIndices(), place + ".indices");
        AccessorSparseValues values = document.required(sparse.getValues(), place + ".values");
        ComponentType indexType =
                ComponentType.of(indices.getComponentType(), document, place + ".indices.componentType");
        Storage stored = storage(
                indices.getBufferView(), indices.getByteOffset(), indexType, Type.SCALAR, count, place + ".indices");
        document.budget.spend(count, place);
        int[] replaced = new int[count];
        for (int i = 0; i < count; i++) {
            replaced[i] = (int) stored.get(i, 0);
            if (replaced[i] >= total || replaced[i] <= (i == 0 ? -1 : replaced[i - 1])) {
                throw document.error(
                        place, "its indices must rise and stay below %d, but one is %d".formatted(total, replaced[i]));
            }
        }
        return new Elements.Sparse(
                replaced,
                storage(values.getBufferView(), values.getByteOffset(), component, type, count, place + ".values"));
    }

    private int count(@Nullable Integer given, String place) {
        int count = document.required(given, place + ".count");
        if (count < 0) {
            throw document.error(place + ".count", "is negative");
        }
        return count;
    }

    private Storage storage(
            @Nullable Integer viewIndex,
            @Nullable Integer byteOffset,
            ComponentType component,
            Type type,
            int count,
            String place) {
        Buffers.View view = buffers.view(viewIndex, place + ".bufferView");
        int size = component.bytes * type.width;
        int stride = view.stride() == 0 ? size : view.stride();
        if (stride < size) {
            throw document.error(
                    place, "its elements of %d bytes do not fit in a stride of %d".formatted(size, stride));
        }
        int offset = requireNonNullElse(byteOffset, 0);
        if (offset < 0 || offset + (count - 1L) * stride + size > view.bytes().limit()) {
            throw document.error(
                    place,
                    "%d elements at offset %d do not fit in its buffer view of %d bytes"
                            .formatted(count, offset, view.bytes().limit()));
        }
        return new Storage(view.bytes(), offset, stride, component);
    }
}
