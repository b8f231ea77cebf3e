package dev.colonnade.samples.bot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** An empty folder for a bot's saves and settings, so that it leaves the player's alone. Closing deletes it. */
public final class TemporaryFolder implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(TemporaryFolder.class.getName());

    private final Path path;

    public TemporaryFolder() {
        try {
            path = Files.createTempDirectory("autoplay");
        } catch (IOException e) {
            throw new UncheckedIOException("The bot's folder cannot be made: " + e.getMessage(), e);
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            LOG.log(Level.WARNING, "The bot's folder " + path + " cannot be deleted: " + e.getMessage());
        }
    }
}
