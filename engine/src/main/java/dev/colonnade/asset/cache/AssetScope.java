package dev.colonnade.asset.cache;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Model;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * One holder's view of an {@link AssetManager}: it keeps one reference to each thing that is loaded through it, until it is
 * closed. Paths start at the asset root. Safe on any thread.
 *
 * <p>The plain methods wait for the load, and throw {@link AssetException} if a file is missing, malformed or over a limit.
 * A failure is not cached. The {@code Async} ones load on another thread, and their futures complete on the engine's, at the
 * start of a frame. That thread may {@code join} such a future, but not one derived from it. Once the scope is closed, loading
 * throws {@link IllegalStateException}.
 */
public final class AssetScope implements AutoCloseable {
    private static final int MAX_FILE_BYTES = 1 << 30;

    private final AssetManager manager;
    /** Changed under the lock, and read without it. */
    private final Map<Entry.Key, Entry> held = new ConcurrentHashMap<>();
    /** What was read directly, or by a load that failed. */
    private final Set<String> files = ConcurrentHashMap.newKeySet();

    private boolean closed;

    AssetScope(AssetManager manager) {
        this.manager = manager;
    }

    /** A file to read directly and without caching, as a game's own data is. This scope then {@linkplain #dependsOn depends} on it. */
    public Asset asset(String path) {
        // The asset may outlast this scope, and must not keep what it holds alive.
        Set<String> used = files;
        return manager.roots().observedBy(file -> used.add(file.path())).asset(path);
    }

    /** A glTF file. */
    public Model model(String path) {
        Asset file = manager.roots().asset(path);
        return load(file.path(), Model.class, inputs -> Model.load(inputs.asset(file.path())));
    }

    /**
     * All of a glTF file as one mesh, or as {@code file.glb#name} its first node of that name. A node is turned and scaled as
     * in the file, with its origin at zero; one with no mesh of its own gives what is under it.
     */
    public Mesh mesh(String path) {
        return mesh(path, MeshCut.WHOLE);
    }

    /** Like {@link #mesh(String)}, without some nodes or in a node's own axes. Only the file is cached then, and not the mesh. */
    public Mesh mesh(String path, MeshCut cut) {
        ModelPath parts = ModelPath.parse(path).orElseGet(() -> new ModelPath(path, Optional.empty()));
        Asset file = manager.roots().asset(parts.file());
        String node = parts.node().orElse(null);
        Function<AssetScope, Mesh> maker = inputs -> node == null
                ? ModelMeshes.whole(inputs.model(file.path()), cut, file.name())
                : ModelMeshes.node(inputs.model(file.path()), node, cut, file.name());
        return cut.equals(MeshCut.WHOLE)
                ? load(new ModelPath(file.path(), parts.node()).toString(), Mesh.class, maker::apply)
                : maker.apply(this);
    }

    /** The content of any file of at most 1 GiB, read-only. */
    public ByteBuffer bytes(String path) {
        Asset file = manager.roots().asset(path);
        return ByteBuffer.wrap(load(
                        file.path(),
                        byte[].class,
                        inputs -> inputs.asset(file.path()).read(MAX_FILE_BYTES)))
                .asReadOnlyBuffer();
    }

    /** An image file, which repeats and has mipmaps. All who ask for one path get one texture, and so share its upload. */
    public Texture texture(String path) {
        Asset file = manager.roots().asset(path);
        return load(
                file.path(),
                Texture.class,
                inputs -> new Texture(file.name(), inputs.bytes(file.path()), Texture.Sampling.DEFAULTS));
    }

    /**
     * Loads paths six at a time, and emits {@link AssetEvents}. A glTF file is loaded as a {@linkplain #model model}, a node as a
     * {@linkplain #mesh mesh}, and all else as {@linkplain #bytes bytes}.
     *
     * @throws AssetException after trying every path, naming each that failed. The scope holds the others.
     */
    public void preload(List<String> paths) {
        checkOpen();
        new Preload(manager, paths, this::loadByName).run();
    }

    public CompletableFuture<Model> modelAsync(String path) {
        return BackgroundLoad.start(() -> model(path), manager.home());
    }

    public CompletableFuture<Mesh> meshAsync(String path) {
        return BackgroundLoad.start(() -> mesh(path), manager.home());
    }

    public CompletableFuture<ByteBuffer> bytesAsync(String path) {
        return BackgroundLoad.start(() -> bytes(path), manager.home());
    }

    /** The future gives this scope. */
    public CompletableFuture<AssetScope> preloadAsync(List<String> paths) {
        List<String> copy = List.copyOf(paths);
        return BackgroundLoad.start(
                () -> {
                    preload(copy);
                    return this;
                },
                manager.home());
    }

    /** Whether any of these {@linkplain Asset#path paths} went into what this scope has loaded, or has failed to load. */
    public boolean dependsOn(Set<String> paths) {
        return paths.stream().anyMatch(files::contains)
                || held.values().stream().anyMatch(entry -> entry.inputs.dependsOn(paths));
    }

    /** Gives up every reference. What was loaded stays usable, but may be read again for the next who asks. Safe to call twice. */
    @Override
    public void close() {
        List<Entry> entries;
        synchronized (this) {
            closed = true;
            entries = List.copyOf(held.values());
            held.clear();
        }
        entries.forEach(manager::release);
    }

    private void loadByName(String path) {
        ModelPath model = ModelPath.parse(path).orElse(null);
        var _ = model == null ? bytes(path) : model.node().isEmpty() ? model(path) : mesh(path);
    }

    private <T> T load(String path, Class<T> type, Function<AssetScope, Object> loader) {
        Entry entry = hold(new Entry.Key(path, type));
        try {
            return type.cast(entry.get(loader));
        } catch (RuntimeException | Error e) {
            entry.inputs.addFilesTo(files);
            if (letGo(entry)) {
                manager.release(entry);
            }
            throw e;
        }
    }

    private void addFilesTo(Set<String> all) {
        all.addAll(files);
        held.values().forEach(entry -> entry.inputs.addFilesTo(all));
    }

    private synchronized Entry hold(Entry.Key key) {
        checkOpen();
        return held.computeIfAbsent(key, manager::retain);
    }

    private synchronized boolean letGo(Entry entry) {
        return held.remove(entry.key, entry);
    }

    private synchronized void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The asset scope is closed. Load through one that is open.");
        }
    }
}
