package dev.colonnade.asset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files under a folder. Links are followed as long as they stay inside it. */
record FolderRoot(Path folder) implements Root {
    @Override
    public boolean holds(String path) {
        try {
            Path file = folder.resolve(path);
            // The real path is spelled as it is stored. macOS may store an accented letter as two characters.
            return Files.exists(file)
                    && composed(slashed(file.toRealPath(LinkOption.NOFOLLOW_LINKS)))
                            .endsWith(composed(path));
        } catch (InvalidPathException | IOException _) {
            return false;
        }
    }

    @Override
    public Optional<String> respell(String path) {
        List<Path> alike = List.of(folder);
        for (String name : path.split("/", -1)) {
            alike = alike.stream()
                    .flatMap(parent -> childrenLike(parent, name).stream())
                    .toList();
        }
        return alike.stream().findFirst().map(file -> slashed(folder.relativize(file)));
    }

    /** The key tells a file from one that was renamed over it. */
    @Override
    public Object stamp(String path) {
        try {
            BasicFileAttributes file = Files.readAttributes(folder.resolve(path), BasicFileAttributes.class);
            return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
        } catch (IOException _) {
            return List.of();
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
            return Optional.of(slashed(root.relativize(real)));
        } catch (IOException e) {
            throw new AssetException(file + ": cannot be reached: " + e.getMessage(), e);
        }
    }

    private static List<Path> childrenLike(Path parent, String name) {
        try (Stream<Path> children = Files.list(parent)) {
            return children.filter(child -> child.getFileName().toString().equalsIgnoreCase(name))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }

    private static String slashed(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    @Override
    public String toString() {
        return folder.toAbsolutePath().normalize().toString();
    }
}
