package dev.colonnade.samples.viewer;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file that a command works on, and where the files that it names may come from. */
final class FileOptions {
    private static final Set<String> LEVELS = Set.of("yaml", "yml");

    /** A Babylon scene is among them so that the importer can say what to do with it. */
    private static final Set<String> SOUNDS = Set.of("ogg", "oga", "wav", "mp3");

    private static final Set<String> MODELS = Set.of("glb", "gltf", "babylon");

    @Parameters(paramLabel = "FILE", description = "A level (.yaml) or a glTF file (.glb, .gltf).")
    @SuppressWarnings("NullAway.Init") // picocli requires it.
    Path file;

    @Option(names = "--assets", paramLabel = "DIR", description = "The asset root. The default is the file's folder.")
    @Nullable
    Path assets;

    static boolean isLevel(Asset asset) {
        return LEVELS.contains(asset.extension());
    }

    boolean isSound() {
        return SOUNDS.contains(find().extension());
    }

    /** The file, whatever its kind. */
    Asset find() {
        if (!Files.exists(file)) {
            throw new AssetException(file + ": no such file");
        }
        return roots().file(file);
    }

    Asset open() {
        Asset asset = find();
        if (!isLevel(asset) && !MODELS.contains(asset.extension())) {
            throw new AssetException(file + ": is neither a level (.yaml, .yml) nor a glTF file (.glb, .gltf)");
        }
        return asset;
    }

    /** The file's own folder is a root too if the file lies outside the one that was given. */
    AssetRoots roots() {
        AssetRoots own = AssetRoots.folder(Objects.requireNonNullElse(file.getParent(), Path.of("")));
        if (assets == null) {
            return own;
        }
        boolean inside = file.toAbsolutePath()
                .normalize()
                .startsWith(assets.toAbsolutePath().normalize());
        return inside ? AssetRoots.folder(assets) : AssetRoots.folder(assets).and(own);
    }
}
