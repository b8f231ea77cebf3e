package dev.colonnade.desktop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A second JVM, with the engine's flags and this one's terminal. */
final class GameProcess {
    /** The JVM has no flag to leave this out, and it tells a player nothing. */
    private static final String INCUBATOR_WARNING = "WARNING: Using incubator modules: jdk.incubator.vector";

    private GameProcess() {}

    /** Runs a main class to its end, and returns its exit status. */
    static int run(String classPath, String mainClass, List<String> args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(engineFlags(System.getProperty("os.name")));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", classPath, mainClass));
        command.addAll(args);

        ProcessBuilder builder = new ProcessBuilder(command).inheritIO().redirectError(Redirect.PIPE);
        // What these hold is among the input arguments already.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process game = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(game)));
        relay(game.getErrorStream(), System.err);
        return game.waitFor();
    }

    static List<String> engineFlags(String osName) throws IOException {
        List<String> flags = new ArrayList<>();
        try (InputStream file = requireNonNull(GameProcess.class.getResourceAsStream("jvm.args"))) {
            new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> flags.addAll(List.of(line.split(" "))));
        }
        if (osName.startsWith("Mac")) {
            flags.addAll(List.of("-XstartOnFirstThread", "-Djava.awt.headless=true"));
        }
        return flags;
    }

    /** Copies every byte but those of the incubator warning, which comes first. */
    static void relay(InputStream from, PrintStream to) throws IOException {
        ByteArrayOutputStream firstLine = new ByteArrayOutputStream();
        for (int next = from.read(); next >= 0; next = from.read()) {
            firstLine.write(next);
            if (next == '\n') {
                break;
            }
        }
        if (!firstLine.toString(ISO_8859_1).strip().equals(INCUBATOR_WARNING)) {
            firstLine.writeTo(to);
        }
        from.transferTo(to);
    }

    /** Unlike {@link Process#destroy}, the handle leaves the pipe open for the game's last words. */
    private static void stop(Process game) {
        game.toHandle().destroy();
        game.onExit().join();
    }
}
