package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Jolt;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Loads Jolt from its jar, once for the process. */
final class JoltLibrary {
    private static final AtomicReference<@Nullable String> BUILD = new AtomicReference<>();

    private JoltLibrary() {}

    /** Returns the name of the build. */
    static synchronized String load() {
        String build = BUILD.get();
        if (build == null) {
            String resource = resource();
            link(resource);
            Jolt.registerDefaultAllocator();
            Jolt.installDefaultAssertCallback();
            Jolt.installDefaultTraceCallback();
            if (!Jolt.newFactory()) {
                throw new IllegalStateException("Jolt could not be started");
            }
            Jolt.registerTypes();
            build = String.join(" ", resource, Jolt.versionString(), Jolt.buildType(), Jolt.getConfigurationString());
            BUILD.set(build);
        }
        return build;
    }

    private static String resource() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x86-64";
        String folder = system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "osx" : "linux";
        return "/%s/%s/com/github/stephengold/%s".formatted(folder, processor, System.mapLibraryName("joltjni"));
    }

    @SuppressWarnings("restricted") // Loading native code is this class's job.
    private static void link(String resource) {
        try (InputStream library = Jolt.class.getResourceAsStream(resource)) {
            if (library == null) {
                throw new IllegalStateException("Jolt's native library " + resource
                        + " is not on the class path. Add this platform's jolt-jni jar with the classifier ReleaseSp.");
            }
            Path file = Files.createTempFile("colonnade-", System.mapLibraryName("joltjni"));
            file.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(file)) {
                library.transferTo(out);
            }
            System.load(file.toString());
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new IllegalStateException(
                    "Jolt's native library cannot be loaded from the folder java.io.tmpdir: " + e.getMessage(), e);
        }
    }
}
