package dev.colonnade.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The folders and classpath prefixes that a game's files may come from. They overlay each other: the first root that
 * holds a path provides it. Immutable, and safe on any thread.
 */
public final class AssetRoots {
    private final List<Root> roots;
    private final Consumer<Asset> observer;

    private AssetRoots(List<Root> roots, Consumer<Asset> observer) {
        this.roots = roots;
        this.observer = observer;
    }

    /**
     * The files under a folder.
     *
     * @throws AssetException if there is no such folder
     */
    public static AssetRoots folder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new AssetException(folder + ": there is no such folder to take assets from");
        }
        return new AssetRoots(List.of(new FolderRoot(folder)), _ -> {});
    }

    /** The resources of a class loader, in folders or jars, under a prefix such as {@code "assets"}. */
    public static AssetRoots classpath(ClassLoader loader, String prefix) {
        return new AssetRoots(List.of(new ClasspathRoot(loader, AssetPaths.resolve("", prefix))), _ -> {});
    }

    /** These roots, and after them {@code others}. */
    public AssetRoots and(AssetRoots others) {
        return new AssetRoots(
                Stream.concat(roots.stream(), others.roots.stream()).toList(), observer.andThen(others.observer));
    }

    /**
     * The same roots, which tell an observer before each file is looked for or read, on the thread that does so. That includes
     * the files that others refer to, so it can list all that a game uses. Earlier observers are told first.
     */
    public AssetRoots observedBy(Consumer<Asset> beforeUse) {
        return new AssetRoots(roots, observer.andThen(beforeUse));
    }

    /**
     * The asset at a path from the root, which need not exist. The path is literal: {@code %20} is three characters.
     *
     * @throws AssetException if the path leaves the roots, or is a URL other than {@code data:}
     */
    public Asset asset(String path) {
        return new Asset(roots, "", null, observer).resolve(path);
    }

    /**
     * The asset for a path in the file system, such as one from the command line.
     *
     * @throws AssetException if there is no such file, or it lies in none of the folders
     */
    public Asset file(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new AssetException(file + (Files.isDirectory(file) ? ": is a folder, not a file" : ": no such file"));
        }
        for (Root root : roots) {
            if (root instanceof FolderRoot folder) {
                Optional<String> path = folder.pathOf(file);
                if (path.isPresent()) {
                    return new Asset(roots, path.get(), null, observer);
                }
            }
        }
        throw new AssetException(file + ": lies outside the asset roots " + roots);
    }
}
