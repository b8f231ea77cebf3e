package dev.colonnade.launcher;

import java.util.ArrayList;
import java.util.List;

/** The JVM warns when a library uses {@code sun.misc.Unsafe}, but does not say which flag would keep it quiet. */
final class UnsafeHint {
    private static final System.Logger LOG = System.getLogger(UnsafeHint.class.getName());

    private UnsafeHint() {}

    /** Names the flags that this run lacks, if any. */
    static void log(boolean recording) {
        if (System.getProperty("sun.misc.unsafe.memory.access") != null) {
            return;
        }
        List<String> missing = new ArrayList<>();
        if (!Object.class.getModule().isExported("jdk.internal.misc", UnsafeHint.class.getModule())) {
            missing.add("--add-exports java.base/jdk.internal.misc=ALL-UNNAMED");
        }
        if (System.getProperty("joml.nounsafe") == null) {
            missing.add("-Djoml.nounsafe=true");
        }
        if (recording) {
            missing.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (!missing.isEmpty()) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "For no warning about sun.misc.Unsafe, start Java with " + String.join(" ", missing));
        }
    }
}
