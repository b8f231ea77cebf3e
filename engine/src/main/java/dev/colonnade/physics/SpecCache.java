package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyLookup;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.IntFunction;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the spec that a row's settings call for. It remembers them by their hash, so that looking at a body again, or
 * spawning one like it, makes no garbage.
 */
final class SpecCache {
    private static final int SPARE_ENTRIES = 1024;

    /** Has a spec, or else one for each mesh that has been measured. */
    private record Entry(@Nullable BodySpec spec, IdentityHashMap<Mesh, BodySpec> byMesh) {}

    private final Long2ObjectHashMap<Entry> entries = new Long2ObjectHashMap<>();
    private final BodyLookup bodies;
    private final CharacterBodyLookup characters;
    private final MeshTracker meshes;
    private final Columns columns;
    private final Fixtures fixtures;
    private final long[] hashes = new long[InstanceBlock.ROWS];
    private int specs;

    // Of the chunk that was last opened.
    private boolean mayAdopt;
    private @Nullable IntFunction<@Nullable Mesh> meshByRow;

    SpecCache(Simulation simulation, Columns columns, Fixtures fixtures) {
        bodies = simulation.access(BodyLookup.class);
        characters = simulation.access(CharacterBodyLookup.class);
        meshes = MeshTracker.of(simulation);
        this.columns = columns;
        this.fixtures = fixtures;
    }

    void clear() {
        entries.clear();
        specs = 0;
    }

    /** Forgets all once most must be of bodies that are gone. */
    void trim(int bodyCount) {
        if (specs > 2 * bodyCount + SPARE_ENTRIES) {
            clear();
        }
    }

    /** Comes before the calls for the chunk's rows. */
    void open(ChunkView chunk, boolean walks) {
        mayAdopt = !walks && chunk.has(AdoptedNode.class);
        meshByRow = null;
        Arrays.fill(hashes, 0, chunk.rows(), 1);
        chunk.mixHashes(Collision.class, hashes);
        chunk.mixHashes(walks ? CharacterBody.class : Body.class, hashes);
        if (!walks) {
            chunk.mixHashes(Scale.class, hashes);
        }
        if (mayAdopt) {
            chunk.mixHashes(AdoptedNode.class, hashes);
        }
    }

    BodySpec ofCharacter(ChunkView chunk, int row) {
        long key = hashes[row];
        Entry entry = entries.get(key);
        if (entry == null) {
            Ranges.check(characters.view(chunk.entity(row)));
            entry = remember(key, BodySpecs.of(chunk.get(CharacterBody.class, row), collisionOf(chunk, row)));
        }
        return Objects.requireNonNull(entry.spec());
    }

    BodySpec ofBody(ChunkView chunk, int row, long entity, boolean isChild) {
        long key = hashes[row];
        if (isChild) {
            Frame scale = columns.inWorld(entity);
            key = mix(mix(mix(key, bits(scale.sx)), bits(scale.sy)), bits(scale.sz));
        }
        Entry entry = entries.get(key);
        if (entry == null) {
            Ranges.check(bodies.view(entity));
            Body body = chunk.get(Body.class, row);
            Shape given = BodySpecs.given(body, mayAdopt ? fixtures.shapeOf(chunk.get(AdoptedNode.class, row)) : null);
            entry = remember(key, given == null ? null : specOf(body, given, chunk, row));
        }
        return entry.spec() != null ? entry.spec() : measured(entry, chunk, row);
    }

    private BodySpec measured(Entry entry, ChunkView chunk, int row) {
        if (meshByRow == null) {
            meshByRow = meshes.meshesOf(chunk);
        }
        Mesh mesh = meshByRow.apply(row);
        BodySpec spec = entry.byMesh().get(mesh);
        if (spec == null) {
            Body body = chunk.get(Body.class, row);
            spec = specOf(body, BodySpecs.measured(body.shape(), mesh), chunk, row);
            entry.byMesh().put(mesh, spec);
            specs++;
        }
        return spec;
    }

    private BodySpec specOf(Body body, Shape unscaled, ChunkView chunk, int row) {
        return BodySpecs.of(body, collisionOf(chunk, row), unscaled, columns.inWorld(chunk.entity(row)));
    }

    private Entry remember(long key, @Nullable BodySpec spec) {
        Entry entry = new Entry(spec, new IdentityHashMap<>(1));
        entries.put(key, entry);
        specs += spec == null ? 0 : 1;
        return entry;
    }

    private static Collision collisionOf(ChunkView chunk, int row) {
        Collision collision = chunk.get(Collision.class, row);
        CollisionLayers.check(collision.collisionLayer(), collision.collisionMask());
        return collision;
    }

    private static long bits(double factor) {
        return Float.floatToIntBits((float) factor);
    }

    private static long mix(long hash, long value) {
        long mixed = (Long.rotateLeft(hash, 29) + value) * 0x9e3779b97f4a7c15L;
        return mixed ^ (mixed >>> 32);
    }
}
