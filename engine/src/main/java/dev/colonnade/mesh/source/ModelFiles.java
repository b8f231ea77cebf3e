package dev.colonnade.mesh.source;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gltf.Model;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Loads glTF files from a game's asset roots, each once for as long as anyone holds its model. Safe on any thread. */
public final class ModelFiles {
    /** Its monitor keeps two threads from loading one file, and lets them load two. */
    private static final class Shelf {
        private WeakReference<@Nullable Model> model = new WeakReference<>(null);

        synchronized Model load(Asset file) {
            Model loaded = model.get();
            if (loaded == null) {
                loaded = Model.load(file);
                model = new WeakReference<>(loaded);
            }
            return loaded;
        }
    }

    private final AssetRoots assets;
    private final Map<String, Shelf> shelves;
    private final Set<Model> held = ConcurrentHashMap.newKeySet();

    public ModelFiles(AssetRoots assets) {
        this(assets, new ConcurrentHashMap<>());
    }

    private ModelFiles(AssetRoots assets, Map<String, Shelf> shelves) {
        this.assets = assets;
        this.shelves = shelves;
    }

    public AssetRoots assets() {
        return assets;
    }

    /**
     * The model at a path from the asset root, which this object holds from now on.
     *
     * @throws AssetException if it is missing or malformed
     */
    public Model model(String path) {
        Asset file = assets.asset(path);
        Model model = shelves.computeIfAbsent(file.name(), _ -> new Shelf()).load(file);
        held.add(model);
        return model;
    }

    /** Another holder, which shares whatever is loaded and holds nothing yet. */
    public ModelFiles fork() {
        return new ModelFiles(assets, shelves);
    }
}
