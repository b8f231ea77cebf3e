package dev.colonnade.files;

import dev.colonnade.files.internal.FileNames;
import java.nio.file.Path;
import java.util.Map;

/** The platform's place for a player's saves and settings. */
public final class UserFolder {
    private UserFolder() {}

    /**
     * A game's folder, which need not exist: under {@code %APPDATA%} on Windows, {@code ~/Library/Application Support} on macOS,
     * and elsewhere {@code $XDG_DATA_HOME} or {@code ~/.local/share}.
     */
    public static Path of(String game) {
        return base(System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")))
                .resolve(FileNames.encode(game));
    }

    static Path base(String system, Map<String, String> environment, Path home) {
        if (system.startsWith("Mac")) {
            return home.resolve("Library", "Application Support");
        }
        boolean windows = system.startsWith("Windows");
        Path named = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", ""));
        return named.isAbsolute()
                ? named
                : windows ? home.resolve("AppData", "Roaming") : home.resolve(".local", "share");
    }
}
