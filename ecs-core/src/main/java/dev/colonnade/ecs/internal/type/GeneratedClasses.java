package dev.colonnade.ecs.internal.type;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;

/** Finds what the annotation processor generated for a class. This is done once, never for each step. */
public final class GeneratedClasses {
    private GeneratedClasses() {}

    /** The declaration that a type was generated for, which must be in one of these roles. */
    public static Class<?> sourceOf(Class<?> generated, String expected, String... roles) {
        Role role = generated.getAnnotation(Role.class);
        if (role == null || !List.of(roles).contains(role.as())) {
            throw new IllegalArgumentException(generated.getName() + " is not a generated " + expected);
        }
        return role.of();
    }

    /** Calls a generated type's constructor. */
    public static <T, A> T create(Class<T> generated, Class<A> parameter, A argument) {
        checkRevision(generated);
        try {
            Constructor<T> constructor = generated.getConstructor(parameter);
            constructor.setAccessible(true);
            return constructor.newInstance(new Object[] {argument});
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot create " + generated.getName() + ". Compile it again.", e);
        }
    }

    /** Reads a constant of the class that was generated for an annotated one, and is named as it is with a suffix. */
    public static Object constant(Class<?> source, Class<? extends Annotation> marker, String suffix, String constant) {
        if (!source.isAnnotationPresent(marker)) {
            throw new IllegalArgumentException(source.getName() + " is not marked @" + marker.getSimpleName());
        }
        return constant(source, source.getSimpleName() + suffix, constant, "it compiled without errors");
    }

    /** Reads a constant of a class that was generated for {@code source}, in its package. */
    public static Object constant(Class<?> source, String generatedSimpleName, String constant, String expected) {
        String packagePrefix = source.getPackageName().isEmpty() ? "" : source.getPackageName() + ".";
        try {
            Class<?> generated = Class.forName(packagePrefix + generatedSimpleName, false, source.getClassLoader());
            checkRevision(generated);
            Field field = generated.getField(constant);
            field.setAccessible(true);
            return field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "Nothing was generated for " + source.getName() + ". Check that " + expected
                            + ", and that colonnade-ecs-processor is on the compiler's annotation processor path.",
                    e);
        } catch (LinkageError stale) {
            String cause = Objects.requireNonNullElse(stale.getCause(), stale).getMessage();
            throw new IllegalArgumentException(
                    "The code generated for " + source.getName() + " is out of date. Compile it again. " + cause,
                    stale);
        }
    }

    private static void checkRevision(Class<?> generated) {
        Revision revision = generated.getNestHost().getAnnotation(Revision.class);
        if (revision == null || revision.value() != Revision.CURRENT) {
            throw new IllegalArgumentException(
                    generated.getName()
                            + " was generated for another release of Colonnade. Compile its game or library again with this one.");
        }
    }
}
