package dev.colonnade.scene.internal.content;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.MaterialOverrides;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the entities of a class get their meshes.
 *
 * @param key the component or state that each one's mesh depends on, or null if they share one
 * @param shared the source where there is no key, or an entity lacks it
 * @param sources gives the source for a value of the key
 * @param variation what then changes that source, or null
 */
public record Look(
        @Nullable Class<? extends Record> key,
        MeshSource shared,
        Function<Record, MeshSource> sources,
        @Nullable Variation variation) {
    /** Changes a source by the value of a second component or state. */
    record Variation(Class<? extends Record> key, BiFunction<Record, MeshSource, MeshSource> change) {}

    /** What the mesh of an entity depends on if it has the variation's key. */
    private record Varied(@Nullable Record value, Record variant) {}

    private static final MeshSource NO_MESH = MeshConfig.of(Mesh.EMPTY);

    static final Look NONE = of(NO_MESH);

    static Look of(MeshSource source) {
        return new Look(null, source, _ -> source, null);
    }

    static <R extends Record> Look by(Class<R> key, Function<? super R, ? extends MeshSource> sources) {
        return new Look(key, NO_MESH, value -> sources.apply(key.cast(value)), null);
    }

    Look with(Variation varied) {
        return new Look(key, shared, sources, varied);
    }

    /** Whether entities of the class may differ in their meshes. */
    public boolean isKeyed() {
        return key != null || variation != null;
    }

    public MeshSource sourceFor(@Nullable Record value) {
        if (value instanceof Varied varied) {
            return requireNonNull(variation).change.apply(varied.variant, sourceFor(varied.value));
        }
        return value == null ? shared : sources.apply(value);
    }

    /** Whether the chunk's entities have a key. */
    public boolean isKeyedIn(ChunkView chunk) {
        return (key != null && chunk.has(key)) || (variation != null && chunk.has(variation.key));
    }

    /** What a row's mesh depends on. */
    public @Nullable Record valueOf(ChunkView chunk, int row) {
        Record value = key != null && chunk.has(key) ? chunk.get(key, row) : null;
        return variation != null && chunk.has(variation.key) ? new Varied(value, chunk.get(variation.key, row)) : value;
    }

    /** Stands for {@link #valueOf}, and makes no garbage. */
    public long hashOf(ChunkView chunk, int row) {
        long hash = key != null && chunk.has(key) ? chunk.hash(key, row) : 0;
        return variation != null && chunk.has(variation.key) ? 31 * hash + chunk.hash(variation.key, row) : hash;
    }

    /** Rises when the rows may have other meshes than they had. */
    public long keyVersion(ChunkView chunk) {
        long ofKeys = Math.max(versionOf(key, chunk), variation == null ? 0 : versionOf(variation.key, chunk));
        return Math.max(
                ofKeys, Math.max(versionOf(AdoptedNode.class, chunk), versionOf(MaterialOverrides.class, chunk)));
    }

    private static long versionOf(@Nullable Class<? extends Record> state, ChunkView chunk) {
        return state != null && chunk.has(state) ? chunk.version(state) : 0;
    }
}
