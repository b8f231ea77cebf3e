package dev.colonnade.scene.internal;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.claim.ChunkClaims;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.column.Presence;
import dev.colonnade.scene.internal.column.WorldTransform;
import dev.colonnade.scene.internal.content.Looks;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads every scene entity's present world transform and mesh, chunk by chunk. Use it between steps. It makes no garbage. */
public final class SceneReader {
    private final TransformTracker transforms;
    private final MeshTracker meshes;
    private final Chunks chunks;
    private final Consumer<ChunkView> survey = this::survey;
    private final Visitor visitor = new Visitor();

    // Versions only rise, so any change shows in the newest one or in the number of rows.
    private long newestVersion;
    private long rows;
    private long versionRead = -1;
    private long rowsRead;
    private int looksRead;

    /** @throws IllegalStateException if a service asks as it opens, before the scene's have */
    public SceneReader(Simulation simulation) {
        transforms = TransformTracker.of(simulation);
        if (!transforms.isOpen()) {
            throw new IllegalStateException(
                    "A service that reads the scene must be added to the builder after the scene.");
        }
        meshes = MeshTracker.of(simulation);
        chunks = simulation.chunks(Filter.with(SceneEntity.class));
    }

    /** Whether anything may have moved, come, gone, been hidden or changed its mesh since the last {@link #forEach}. */
    public boolean hasChanged() {
        transforms.update();
        newestVersion = 0;
        rows = 0;
        chunks.forEach(survey);
        return newestVersion != versionRead || rows != rowsRead || looks().revision() != looksRead;
    }

    /** Visits the chunks in storage order, which is the same in every run. The action cannot change the simulation. */
    public void forEach(Consumer<? super SceneChunk> action) {
        hasChanged();
        visitor.action = action;
        visitor.claimed = false;
        chunks.forEach(visitor);
        if (visitor.claimed) {
            meshes.update();
        }
        versionRead = newestVersion;
        rowsRead = rows;
        looksRead = looks().revision();
    }

    private Looks looks() {
        return meshes.scene().looks();
    }

    private void survey(ChunkView chunk) {
        rows += chunk.rows();
        newestVersion =
                Math.max(newestVersion, Math.max(chunk.version(WorldTransform.class), chunk.version(Presence.class)));
        newestVersion = Math.max(newestVersion, looks().of(chunk.entityClass()).keyVersion(chunk));
    }

    private final class Visitor implements Consumer<ChunkView>, SceneChunk {
        private Consumer<? super SceneChunk> action = _ -> {};
        private @Nullable ChunkView chunk;
        private @Nullable ChunkClaims claims;
        private boolean claimed;

        @Override
        public void accept(ChunkView next) {
            chunk = next;
            try {
                action.accept(this);
            } finally {
                chunk = null;
                claims = null;
            }
        }

        @Override
        public int rows() {
            return chunk().rows();
        }

        @Override
        public long entity(int row) {
            return chunk().entity(row);
        }

        @Override
        public MemorySegment transforms() {
            return chunk().block(WorldTransform.class);
        }

        @Override
        public @Nullable Mesh mesh(int row) {
            return claims().isShown(Objects.checkIndex(row, rows()))
                    ? claims().at(row).await()
                    : null;
        }

        @Override
        public @Nullable Bounds bounds(int row) {
            return claims().at(Objects.checkIndex(row, rows())).awaitBounds();
        }

        private ChunkClaims claims() {
            if (claims == null) {
                claims = meshes.claim(chunk());
                claimed = true;
            }
            return claims;
        }

        private ChunkView chunk() {
            if (chunk == null) {
                throw new IllegalStateException("A SceneChunk was used after the call that it was given to");
            }
            return chunk;
        }
    }
}
