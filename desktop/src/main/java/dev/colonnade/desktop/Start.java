package dev.colonnade.desktop;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarFile;

/**
 * The {@code Main-Class} of a shipped game, whose manifest names the game's own main class as {@code Game-Class}.
 * A manifest cannot ask for the Vector API or for macOS's first thread, so this runs the game in a second JVM that has
 * the engine's flags, followed by those given to this one. It exits with the game's status.
 */
public final class Start {
    private static final int JAVA_VERSION = 25;

    private Start() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int version = Runtime.version().feature();
        if (version < JAVA_VERSION) {
            fail("this game needs Java " + JAVA_VERSION + " or later, and " + System.getProperty("java.home")
                    + " is Java " + version + ".");
        }
        String path = System.getProperty("java.class.path");
        String game;
        try (JarFile jar = new JarFile(path)) {
            game = jar.getManifest().getMainAttributes().getValue("Game-Class");
        }
        if (game == null || game.isEmpty()) {
            fail(path + ": the manifest has no Game-Class. Set the property game.class to the game's main class.");
        } else {
            System.exit(GameProcess.run(path, game, List.of(args)));
        }
    }

    private static void fail(String message) {
        System.err.println("error: " + message);
        System.exit(1);
    }
}
