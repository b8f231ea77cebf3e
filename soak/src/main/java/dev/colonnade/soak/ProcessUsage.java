package dev.colonnade.soak;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;

/** What the whole process holds, as Linux and the JVM tell it. */
final class ProcessUsage {
    /** The JIT compiler's and the flight recorder's memory, which swings by tens of megabytes. */
    private static final Pattern TOOLS =
            Pattern.compile("(?:Compiler|Arena Chunk|Tracing) \\(reserved=\\d+, committed=(\\d+)\\)");

    private ProcessUsage() {}

    /** After a full collection. */
    static long heapKibibytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024;
    }

    /** What malloc has handed out: columns, Jolt, OpenAL, and all of a software Vulkan driver. */
    static long nativeKibibytes() {
        return (mallocBytes() - toolBytes()) / 1024;
    }

    /** Those of native libraries too. */
    static long threads() {
        try (Stream<Path> tasks = Files.list(Path.of("/proc/self/task"))) {
            return tasks.count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long openFiles() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount();
    }

    /** The fields hblkhd and uordblks of mallinfo2. */
    @SuppressWarnings("restricted")
    private static long mallocBytes() {
        Linker linker = Linker.nativeLinker();
        MethodHandle mallinfo = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("mallinfo2"),
                FunctionDescriptor.of(MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, JAVA_LONG))));
        try (Arena arena = Arena.ofConfined()) {
            var info = (MemorySegment) mallinfo.invoke(arena);
            return info.getAtIndex(JAVA_LONG, 4) + info.getAtIndex(JAVA_LONG, 7);
        } catch (Throwable e) {
            throw new IllegalStateException("mallinfo2 failed", e);
        }
    }

    private static long toolBytes() {
        try {
            var summary = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "vmNativeMemory",
                            new Object[] {new String[] {"summary", "scale=b"}},
                            new String[] {String[].class.getName()});
            return TOOLS.matcher(summary)
                    .results()
                    .mapToLong(match -> Long.parseLong(match.group(1)))
                    .sum();
        } catch (JMException e) {
            throw new IllegalStateException("The JVM does not tell its native memory", e);
        }
    }
}
