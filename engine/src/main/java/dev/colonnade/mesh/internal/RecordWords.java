package dev.colonnade.mesh.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Reads the numbers of a record that a {@link ShaderStruct} has accepted, with no garbage. */
public final class RecordWords {
    private static final MethodType READER = MethodType.methodType(int.class, Record.class);

    private static final ClassValue<List<MethodHandle>> READERS = new ClassValue<>() {
        @Override
        protected List<MethodHandle> computeValue(Class<?> type) {
            List<MethodHandle> readers = new ArrayList<>();
            try {
                collect(MethodHandles.identity(type), readers);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(type.getSimpleName() + " cannot be read", e);
            }
            return List.copyOf(readers);
        }
    };

    private RecordWords() {}

    public static void read(Record value, int[] words) {
        List<MethodHandle> readers = READERS.get(value.getClass());
        try {
            for (int i = 0; i < words.length; i++) {
                words[i] = (int) readers.get(i).invokeExact(value);
            }
        } catch (Throwable e) {
            throw new IllegalArgumentException(value.getClass().getSimpleName() + " cannot be read", e);
        }
    }

    /** Adds a reader for each number in what {@code path} leads to. */
    private static void collect(MethodHandle path, List<MethodHandle> readers) throws ReflectiveOperationException {
        Class<?> kind = path.type().returnType();
        if (kind == int.class) {
            readers.add(path.asType(READER));
        } else if (kind == float.class) {
            MethodHandle bits = MethodHandles.lookup()
                    .findStatic(Float.class, "floatToRawIntBits", MethodType.methodType(int.class, float.class));
            collect(MethodHandles.filterReturnValue(path, bits), readers);
        } else {
            for (RecordComponent component : kind.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                collect(
                        MethodHandles.filterReturnValue(
                                path, MethodHandles.lookup().unreflect(accessor)),
                        readers);
            }
        }
    }
}
