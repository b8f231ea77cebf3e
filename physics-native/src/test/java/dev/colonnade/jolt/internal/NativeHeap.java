package dev.colonnade.jolt.internal;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** Asks glibc, and so works only on Linux. It needs the JVM's native memory tracking. */
final class NativeHeap {
    private static final Pattern COMPILER_MEMORY =
            Pattern.compile("(?:Compiler|Arena Chunk) \\(reserved=\\d+, committed=(\\d+)\\)");

    private NativeHeap() {}

    /** What malloc has handed out, less what the JIT compiler holds, which swings by tens of megabytes. */
    static long heldBytes() throws Throwable {
        // The median drops a reading during which the compiler's share changed.
        long[] readings = new long[5];
        for (int i = 0; i < readings.length; i++) {
            System.gc(); // The binding's direct buffers go with the collector.
            readings[i] = allocatedBytes() - compilerBytes();
        }
        Arrays.sort(readings);
        return readings[readings.length / 2];
    }

    /** The fields hblkhd and uordblks of mallinfo2. */
    @SuppressWarnings("restricted")
    private static long allocatedBytes() throws Throwable {
        Linker linker = Linker.nativeLinker();
        var mallinfo = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("mallinfo2"),
                FunctionDescriptor.of(MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, JAVA_LONG))));
        try (Arena arena = Arena.ofConfined()) {
            var info = (MemorySegment) mallinfo.invoke(arena);
            return info.getAtIndex(JAVA_LONG, 4) + info.getAtIndex(JAVA_LONG, 7);
        }
    }

    private static long compilerBytes() throws JMException {
        var summary = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmNativeMemory",
                        new Object[] {new String[] {"summary", "scale=b"}},
                        new String[] {String[].class.getName()});
        assertThat(summary).containsPattern(COMPILER_MEMORY);
        return COMPILER_MEMORY
                .matcher(summary)
                .results()
                .mapToLong(match -> Long.parseLong(match.group(1)))
                .sum();
    }
}
