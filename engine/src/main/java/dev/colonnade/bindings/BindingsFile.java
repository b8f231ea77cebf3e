package dev.colonnade.bindings;

import static java.lang.System.Logger.Level.WARNING;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.files.internal.SafeFiles;
import dev.colonnade.input.Action;
import dev.colonnade.input.Binding;
import dev.colonnade.input.InputConfig;
import dev.colonnade.input.InputRouter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Loads and saves a router's bindings, on the router's thread. Loading declares the file's actions and contexts, and
 * replaces all bindings by its own. A file with an error is refused whole, and the router stays as it was.
 */
public final class BindingsFile {
    private static final System.Logger LOG = System.getLogger(BindingsFile.class.getName());

    private static final SafeFiles FILES = new SafeFiles();

    private BindingsFile() {}

    /**
     * Loads bindings that ship with the game. The asset is never written, whatever its shape.
     *
     * @throws AssetException listing the file's errors, each with its line and column
     */
    public static void load(InputRouter router, Asset asset) {
        router.configure(ConfigReader.read(asset, router).config());
    }

    /**
     * Loads a player's bindings. A file of the 0.9 shape is copied to {@code <name>.bak} and rewritten in today's. If it
     * cannot be written, it still loads, with a warning.
     *
     * @throws AssetException if there is no such file, or listing its errors, each with its line and column
     */
    public static void load(InputRouter router, Path file) {
        InputConfig loaded = read(router, file);
        warnOfUnknownActions(router, loaded, file);
        router.configure(loaded);
    }

    /**
     * Like {@link #load(InputRouter, Path)}, but the actions that the file does not name keep their bindings.
     *
     * @return the actions that it names
     */
    public static Set<String> loadOver(InputRouter router, Path file) {
        InputConfig loaded = read(router, file);
        Set<String> named = actionsOf(loaded);
        Stream<Binding> kept = router.config().bindings().stream().filter(binding -> !named.contains(binding.action()));
        List<Binding> all = Stream.concat(kept, loaded.bindings().stream()).toList();
        router.configure(new InputConfig(loaded.actions(), loaded.contexts(), all));
        // A binding that was there already would keep its old place, and a prompt shows an action's first.
        loaded.bindings().forEach(router::unbind);
        router.bind(loaded.bindings().toArray(Binding[]::new));
        return named;
    }

    private static InputConfig read(InputRouter router, Path file) {
        Path target = existingTarget(file);
        ConfigReader.Result read =
                ConfigReader.read(AssetRoots.folder(target.resolveSibling("")).file(target), router);
        if (read.hadOldShape()) {
            try {
                FILES.keep(target, ".bak");
                FILES.replace(target, out -> out.write(ConfigWriter.write(read.config())));
            } catch (IOException e) {
                LOG.log(WARNING, file + ": was loaded, but keeps its 0.9 shape since it cannot be rewritten: " + e);
            }
        }
        return read.config();
    }

    /**
     * Saves a router's bindings, and makes the file's folder if need be. Whatever happens, the file is the old one or
     * the new one, whole.
     *
     * @throws UncheckedIOException if it cannot be written
     */
    public static void save(InputRouter router, Path file) {
        save(router.config(), file);
    }

    /** The same for a part of them, as for {@link #loadOver}. */
    public static void save(InputConfig config, Path file) {
        try {
            FILES.replace(SafeFiles.target(file), out -> out.write(ConfigWriter.write(config)));
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": the bindings cannot be saved: " + e, e);
        }
    }

    /** A file that was saved before the game gained an action would otherwise leave that dead without a word. */
    private static void warnOfUnknownActions(InputRouter router, InputConfig loaded, Path file) {
        Set<String> known = actionsOf(loaded);
        List<String> unknown = router.config().bindings().stream()
                .map(Binding::action)
                .distinct()
                .filter(action -> !known.contains(action))
                .toList();
        if (!unknown.isEmpty()) {
            LOG.log(WARNING, file + ": does not name the actions " + unknown + ", which now have no bindings");
        }
    }

    private static Set<String> actionsOf(InputConfig config) {
        return Stream.concat(
                        config.actions().stream().map(Action::name),
                        config.bindings().stream().map(Binding::action))
                .collect(Collectors.toSet());
    }

    private static Path existingTarget(Path file) {
        if (!Files.exists(file)) {
            throw new AssetException(file + ": no such file");
        }
        try {
            return SafeFiles.target(file);
        } catch (IOException e) {
            throw new AssetException(file + ": cannot be reached: " + e.getMessage(), e);
        }
    }
}
