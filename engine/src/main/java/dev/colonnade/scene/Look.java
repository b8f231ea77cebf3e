package dev.colonnade.scene;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the entities of a class get their meshes.
 *
 * @param key the component or state that each one's mesh depends on, or null if they share one
 * @param shared the source where there is no key, or an entity lacks it
 * @param sources gives the source for a value of the key
 */
record Look(@Nullable Class<? extends Record> key, MeshSource shared, Function<Record, MeshSource> sources) {
    private static final MeshSource NO_MESH = MeshConfig.of(Mesh.EMPTY);

    static final Look NONE = of(NO_MESH);

    static Look of(MeshSource source) {
        return new Look(null, source, _ -> source);
    }

    static <R extends Record> Look by(Class<R> key, Function<? super R, ? extends MeshSource> sources) {
        return new Look(key, NO_MESH, value -> sources.apply(key.cast(value)));
    }

    MeshSource sourceFor(@Nullable Record value) {
        return value == null ? shared : sources.apply(value);
    }

    /** The key, if the chunk's entities have it. */
    @Nullable
    Class<? extends Record> keyIn(ChunkView chunk) {
        return key != null && chunk.has(key) ? key : null;
    }

    /** Rises when the rows may have other meshes than they had. */
    long keyVersion(ChunkView chunk) {
        return Math.max(
                key != null && chunk.has(key) ? chunk.version(key) : 0,
                chunk.has(AdoptedNode.class) ? chunk.version(AdoptedNode.class) : 0);
    }
}
