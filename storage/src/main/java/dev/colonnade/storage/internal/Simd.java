package dev.colonnade.storage.internal;

import java.lang.System.Logger.Level;

/** Whether this JVM was started with the Vector API. */
public final class Simd {
    private static final String MODULE = "jdk.incubator.vector";
    private static final boolean AVAILABLE =
            ModuleLayer.boot().findModule(MODULE).isPresent();

    static {
        if (!AVAILABLE) {
            System.getLogger(Simd.class.getName())
                    .log(Level.INFO, "Column operations are scalar. For SIMD, start Java with --add-modules " + MODULE);
        }
    }

    private Simd() {}

    /** The first call logs the flag to add, if it is missing. */
    public static boolean isAvailable() {
        return AVAILABLE;
    }
}
