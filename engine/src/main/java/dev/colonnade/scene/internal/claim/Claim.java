package dev.colonnade.scene.internal.claim;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.scene.MaterialOverrides;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** One mesh of one entity class, loaded or loading, and how many entities and pooled sets hold it. */
public final class Claim {
    private static final System.Logger LOG = System.getLogger(Claim.class.getName());

    final ClassClaims owner;
    /** What the mesh depends on, and the hashes under which rows have shown that. */
    final @Nullable Record value;

    final LongArrayList hashes = new LongArrayList();

    /** The claim over whose mesh this one lays its value, which is then a {@link MaterialOverrides}. */
    final @Nullable Claim base;

    /** The claims that have this as their base, by the hashes of their values. They keep it held. */
    final Long2ObjectHashMap<Claim> variants = new Long2ObjectHashMap<>();

    /** Its place in a frame's meshes. */
    final int index;

    int entities;
    int entitiesAtLastCount;
    int pooled;

    private final String user;

    /** The names that variants have been warned of lacking. */
    private final Set<String> warned = ConcurrentHashMap.newKeySet();

    /** The base's mesh that this one was made from. */
    private @Nullable CompletableFuture<@Nullable Mesh> madeFrom;

    private AssetScope assets;
    /** Whether the last reload failed. The remedy may be in a file that the present mesh never used. */
    private boolean outdated;

    private CompletableFuture<@Nullable Mesh> mesh = new CompletableFuture<>();

    private @Nullable Bounds bounds;

    /** The last answer of {@link #awaitOptional}. Threads that race for it write the same mesh. */
    private Optional<Mesh> answer = Optional.empty();

    /** {@code user} is who to name if the load fails. */
    Claim(ClassClaims owner, @Nullable Record value, MeshList meshes, AssetScope assets, String user) {
        this.owner = owner;
        this.value = value;
        base = null;
        index = meshes.reserve();
        this.assets = assets;
        this.user = user;
        try {
            MeshSource source = owner.look.sourceFor(value);
            if (source instanceof MeshConfig config && config.path().isEmpty()) {
                load(source);
            } else {
                Thread.ofVirtual().name("colonnade-mesh").start(() -> load(source));
            }
        } catch (RuntimeException e) {
            fail(e);
        }
    }

    /** A variant is ready as soon as its base is, so an entity whose overrides change misses no frame. */
    Claim(Claim base, MaterialOverrides overrides, MeshList meshes, AssetScope assets, String user) {
        owner = base.owner;
        value = overrides;
        this.base = base;
        index = meshes.reserve();
        this.assets = assets;
        this.user = user;
        follow(base, overrides);
    }

    /** Null while it loads, and if there is none. */
    public @Nullable Mesh poll() {
        return mesh.getNow(null);
    }

    /** Whether the load has ended, well or not. */
    public boolean isLoaded() {
        return mesh.isDone();
    }

    /** Any thread may wait. */
    public @Nullable Mesh await() {
        return mesh.join();
    }

    /** The same with no garbage, for systems that ask in every step. */
    @SuppressWarnings("ReferenceEquality") // A reload may give an equal mesh, which is still another.
    Optional<Mesh> awaitOptional() {
        Mesh loaded = await();
        Optional<Mesh> known = answer;
        if (known.orElse(null) != loaded) {
            known = Optional.ofNullable(loaded);
            answer = known;
        }
        return known;
    }

    /** Lets go of the files, once a load that is under way has ended. */
    void release() {
        var _ = mesh.whenComplete((_, _) -> assets.close());
    }

    /** Waits for the mesh, on the simulation's thread, and gives the box around it. */
    public @Nullable Bounds awaitBounds() {
        Mesh loaded = bounds == null ? await() : null;
        if (loaded != null) {
            bounds = loaded.solidBounds().orElse(null);
        }
        return bounds;
    }

    /** Makes the mesh again if it came from any of these files, and returns whether it is new. A failure keeps the old one. */
    boolean reloadIfChanged(Set<String> paths, AssetManager manager) {
        if (base != null && value instanceof MaterialOverrides overrides) {
            return follow(base, overrides);
        }
        if (!outdated && !assets.dependsOn(paths)) {
            return false;
        }
        // The first load must be done with its scope.
        var _ = await();
        AssetScope fresh = manager.openScope();
        try {
            mesh = CompletableFuture.completedFuture(
                    unlessEmpty(owner.look.sourceFor(value).load(fresh)));
        } catch (RuntimeException e) {
            fresh.close();
            outdated = true;
            report("stays as it was", e);
            return false;
        }
        assets.close();
        assets = fresh;
        outdated = false;
        bounds = null;
        return true;
    }

    /** Returns whether the base has another mesh than before. */
    @SuppressWarnings("ReferenceEquality") // Each load has a future of its own.
    private boolean follow(Claim plain, MaterialOverrides overrides) {
        if (plain.mesh == madeFrom) {
            return false;
        }
        madeFrom = plain.mesh;
        mesh = plain.mesh.<@Nullable Mesh>thenApply(
                loaded -> loaded == null ? null : OverriddenMeshes.of(loaded, overrides, user, plain.warned));
        bounds = null;
        return true;
    }

    private void load(MeshSource source) {
        try {
            mesh.complete(unlessEmpty(source.load(assets)));
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    private void fail(Throwable cause) {
        report("could not be loaded", cause);
        mesh.complete(null);
    }

    private void report(String outcome, Throwable cause) {
        // A refused file or name speaks for itself, and any other failure needs its class.
        boolean refused = cause instanceof AssetException || cause instanceof IllegalArgumentException;
        String reason = refused && cause.getMessage() != null ? cause.getMessage() : cause.toString();
        LOG.log(System.Logger.Level.ERROR, "The mesh of " + user + " " + outcome + ": " + reason, cause);
    }

    private static @Nullable Mesh unlessEmpty(@Nullable Mesh loaded) {
        return loaded == null || (loaded.parts().isEmpty() && loaded.details().isEmpty()) ? null : loaded;
    }
}
