package dev.colonnade.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** The files under a folder. Links are followed as long as they stay inside it. */
record FolderRoot(Path folder) implements Root {
    @Override
    public boolean holds(String path) {
        try {
            return Files.exists(folder.resolve(path));
        } catch (InvalidPathException _) {
            return false;
        }
    }

    @Override
    public byte[] read(String path, int limitBytes) throws IOException {
        Path file = folder.resolve(path).toRealPath();
        if (!file.startsWith(folder.toRealPath())) {
            throw new IOException("is a link that leaves the asset root " + folder);
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException("is not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Root.readAll(in, Files.size(file), limitBytes);
        }
    }

    @Override
    public String describe(String path) {
        try {
            return folder.resolve(path).toString();
        } catch (InvalidPathException _) {
            return folder + "/" + path;
        }
    }

    /** The asset path of an existing file, if it lies under this folder. */
    Optional<String> pathOf(Path file) {
        try {
            Path root = folder.toRealPath();
            Path real = file.toAbsolutePath().resolveSibling(".").toRealPath().resolve(file.getFileName());
            if (!real.startsWith(root)) {
                return Optional.empty();
            }
            return Optional.of(root.relativize(real)
                    .toString()
                    .replace(root.getFileSystem().getSeparator(), "/"));
        } catch (IOException e) {
            throw new AssetException(file + ": cannot be reached: " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return folder.toAbsolutePath().normalize().toString();
    }
}
