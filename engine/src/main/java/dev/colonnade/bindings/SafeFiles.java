package dev.colonnade.bindings;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Writes files so that neither a failure nor a crash loses what was there. */
final class SafeFiles {
    private SafeFiles() {}

    /** The file that a link leads to. Replacing the link itself would leave that one behind. */
    static Path target(Path file) throws IOException {
        return Files.isSymbolicLink(file) ? file.toRealPath() : file;
    }

    static void replace(Path file, byte[] content) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path draft = Files.createDirectories(folder).resolve(UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, content, CREATE_NEW, SYNC);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Copies a file to the first of {@code <name>.bak}, {@code <name>.bak2} and so on that holds nothing else. */
    static void backUp(Path file) throws IOException {
        Path backup = file.resolveSibling(file.getFileName() + ".bak");
        for (int number = 2; Files.exists(backup) && Files.mismatch(file, backup) >= 0; number++) {
            backup = file.resolveSibling(file.getFileName() + ".bak" + number);
        }
        replace(backup, Files.readAllBytes(file));
    }
}
