package dev.colonnade.vulkan.internal.window;

import dev.colonnade.render.RenderException;
import java.util.Map;

/** macOS lets only a process's first thread have windows, and the JVM runs {@code main} there only when told to. */
public final class FirstThread {
    private FirstThread() {}

    /** Throws if opening a window would crash this process. It makes no native call. */
    public static void require() {
        require(
                System.getProperty("os.name"),
                System.getenv(),
                ProcessHandle.current().pid());
    }

    static void require(String osName, Map<String, String> environment, long pid) {
        // The Java launcher sets this variable when it is given the flag.
        if (osName.startsWith("Mac") && !"1".equals(environment.get("JAVA_STARTED_ON_FIRST_THREAD_" + pid))) {
            throw new RenderException("On macOS a window needs the JVM flag -XstartOnFirstThread.");
        }
    }
}
