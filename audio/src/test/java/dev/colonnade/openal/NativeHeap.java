package dev.colonnade.openal;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Asks glibc, and so works only on Linux. */
public final class NativeHeap {
    private NativeHeap() {}

    /** What malloc has handed out: the fields hblkhd and uordblks of mallinfo2. */
    @SuppressWarnings("restricted")
    public static long allocatedBytes() throws Throwable {
        Linker linker = Linker.nativeLinker();
        var info = MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, ValueLayout.JAVA_LONG));
        try (Arena arena = Arena.ofConfined()) {
            var fields = (MemorySegment)
                    linker.downcallHandle(linker.defaultLookup().findOrThrow("mallinfo2"), FunctionDescriptor.of(info))
                            .invoke(arena);
            return fields.getAtIndex(ValueLayout.JAVA_LONG, 4) + fields.getAtIndex(ValueLayout.JAVA_LONG, 7);
        }
    }
}
