package dev.colonnade.jolt.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.joml.Vector3f;

/**
 * One of the binding's hidden native getters, which takes an address. Its public ones return a new vector or copy an
 * array, which for each awake body in each step would be megabytes of garbage until the JIT compiler removed it.
 */
record Getter(MethodHandle handle) {

    /** The getters of a vector's x, y and z. */
    record Triple(Getter x, Getter y, Getter z) {
        static Triple of(Class<?> owner, String name, Class<?> type) {
            return new Triple(
                    Getter.of(owner, name + "X", type),
                    Getter.of(owner, name + "Y", type),
                    Getter.of(owner, name + "Z", type));
        }

        void read(long address, Vector3f result) {
            result.set(x.floatAt(address), y.floatAt(address), z.floatAt(address));
        }
    }

    /** A getter of doubles is narrowed to floats, which is all that this build of Jolt has. */
    static Getter of(Class<?> owner, String name, Class<?> type) {
        MethodHandle found = hidden(owner, name, MethodType.methodType(type, long.class));
        Class<?> narrowed = type == double.class ? float.class : type;
        return new Getter(MethodHandles.explicitCastArguments(found, MethodType.methodType(narrowed, long.class)));
    }

    /** Any of the binding's private static methods. */
    static MethodHandle hidden(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findStatic(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This is not the version of jolt-jni that the engine was built for", e);
        }
    }

    float floatAt(long address) {
        try {
            return (float) handle.invokeExact(address);
        } catch (Throwable e) {
            throw new LinkageError("A getter of Jolt's failed", e);
        }
    }

    long longAt(long address) {
        try {
            return (long) handle.invokeExact(address);
        } catch (Throwable e) {
            throw new LinkageError("A getter of Jolt's failed", e);
        }
    }

    int intAt(long address) {
        try {
            return (int) handle.invokeExact(address);
        } catch (Throwable e) {
            throw new LinkageError("A getter of Jolt's failed", e);
        }
    }
}
