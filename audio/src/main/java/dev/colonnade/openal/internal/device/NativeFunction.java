package dev.colonnade.openal.internal.device;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import org.lwjgl.openal.ALC;
import org.lwjgl.system.MemoryUtil;

/**
 * A function of the OpenAL library that LWJGL loads.
 *
 * <p>LWJGL's own bindings need capabilities to be set for the process or the thread, and those belong to a host that uses
 * OpenAL itself. They also make an object in each call until the JIT compiler has reached it.
 */
final class NativeFunction {
    private final String name;
    private final MethodHandle handle;

    /** @param types a letter for each parameter, {@code p} (pointer), {@code i} or {@code f}, then {@code >i} for a result */
    @SuppressWarnings("restricted")
    NativeFunction(String name, String types) {
        this.name = name;
        long address = ALC.getFunctionProvider().getFunctionAddress(MemoryUtil.NULL, name);
        if (address == MemoryUtil.NULL) {
            throw new IllegalStateException("The OpenAL library lacks " + name + "; use the one that LWJGL brings");
        }
        MemoryLayout[] parameters = types.replace(">i", "")
                .chars()
                .mapToObj(type -> switch (type) {
                    case 'p' -> ValueLayout.JAVA_LONG;
                    case 'f' -> ValueLayout.JAVA_FLOAT;
                    default -> ValueLayout.JAVA_INT;
                })
                .toArray(MemoryLayout[]::new);
        var descriptor = types.endsWith(">i")
                ? FunctionDescriptor.of(ValueLayout.JAVA_INT, parameters)
                : FunctionDescriptor.ofVoid(parameters);
        handle = Linker.nativeLinker().downcallHandle(MemorySegment.ofAddress(address), descriptor);
    }

    int query(long a) {
        try {
            return (int) handle.invokeExact(a);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a) {
        try {
            handle.invokeExact(a);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, long b) {
        try {
            handle.invokeExact(a, b);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, long c) {
        try {
            handle.invokeExact(a, b, c);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, long b, int c) {
        try {
            handle.invokeExact(a, b, c);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, int d) {
        try {
            handle.invokeExact(a, b, c, d);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, float d) {
        try {
            handle.invokeExact(a, b, c, d);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, long d) {
        try {
            handle.invokeExact(a, b, c, d);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, int d, int e, int f) {
        try {
            handle.invokeExact(a, b, c, d, e, f);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, float d, float e, float f) {
        try {
            handle.invokeExact(a, b, c, d, e, f);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    void call(long a, int b, int c, long d, int e, int f) {
        try {
            handle.invokeExact(a, b, c, d, e, f);
        } catch (Throwable thrown) {
            throw failed(thrown);
        }
    }

    private LinkageError failed(Throwable cause) {
        return new LinkageError("Cannot call " + name, cause);
    }
}
