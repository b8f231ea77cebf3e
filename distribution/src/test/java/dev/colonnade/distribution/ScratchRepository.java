package dev.colonnade.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A local Maven repository with no Colonnade in it. All else is linked to the user's, so that it is downloaded only once. */
record ScratchRepository(Path folder) {
    static ScratchRepository create(Path folder) throws IOException {
        Path user = Path.of(System.getProperty("colonnade.mavenRepository"));
        linkAllBut("dev", user, folder);
        if (Files.isDirectory(user.resolve("dev"))) {
            linkAllBut("colonnade", user.resolve("dev"), folder.resolve("dev"));
        }
        return new ScratchRepository(folder);
    }

    /** A path, so that a {@link Terminal} keeps it as one word. */
    Path mavenArgument() {
        return Path.of("-Dmaven.repo.local=" + folder);
    }

    /** JUnit would warn of each link that it deletes. */
    void unlink() throws IOException {
        try (Stream<Path> entries = Files.walk(folder, 2)) {
            for (Path link : entries.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(path -> !path.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }
}
