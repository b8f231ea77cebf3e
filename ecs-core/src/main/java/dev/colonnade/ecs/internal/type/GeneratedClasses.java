package dev.colonnade.ecs.internal.world;

import java.lang.reflect.Constructor;
import java.util.function.Function;

/** Finds what the annotation processor generated for a class. This is done once, never for each step. */
public final class GeneratedClasses {
    private GeneratedClasses() {}

    /** Builds a generated lookup or editor on the access that {@code bind} gives for its component. */
    public static <T> T accessor(Class<T> generated, Function<Class<?>, HandleAccess> bind) {
        Role role = generated.getAnnotation(Role.class);
        if (role == null) {
            throw new IllegalArgumentException(generated.getName() + " is not a generated Lookup or Editor");
        }
        try {
            Constructor<T> constructor = generated.getConstructor(HandleAccess.class);
            constructor.setAccessible(true);
            return constructor.newInstance(bind.apply(role.of()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot create " + generated.getName() + ". Compile it again.", e);
        }
    }

    /** Reads a constant of a class that was generated for {@code source}, in its package. */
    public static Object constant(Class<?> source, String generatedSimpleName, String constant, String expected) {
        String packagePrefix = source.getPackageName().isEmpty() ? "" : source.getPackageName() + ".";
        try {
            return Class.forName(packagePrefix + generatedSimpleName, true, source.getClassLoader())
                    .getField(constant)
                    .get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "Nothing was generated for " + source.getName() + ". Check that " + expected
                            + ", and that colonnade-ecs-processor is on the compiler's annotation processor path.",
                    e);
        }
    }
}
