package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.backend.BodySpec;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyLookup;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.physics.body.Ranges;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.simulation.Simulation;
import java.util.IdentityHashMap;
import java.util.Objects;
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
    private final EntityMeshes meshes;
    private final Columns columns;
    private final Fixtures fixtures;
    private int specs;

    SpecCache(Simulation simulation, Columns columns, Fixtures fixtures) {
        bodies = simulation.access(BodyLookup.class);
        characters = simulation.access(CharacterBodyLookup.class);
        meshes = simulation.service(EntityMeshes.class);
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

    BodySpec ofCharacter(ChunkView chunk, int row) {
        long key = mix(chunk.hash(CharacterBody.class, row), chunk.hash(Collision.class, row));
        Entry entry = entries.get(key);
        if (entry == null) {
            Ranges.check(characters.view(chunk.entity(row)));
            entry = remember(key, BodySpecs.of(chunk.get(CharacterBody.class, row), collisionOf(chunk, row)));
        }
        return Objects.requireNonNull(entry.spec());
    }

    BodySpec ofBody(ChunkView chunk, int row, boolean mayAdopt) {
        Frame scale = columns.inWorld(chunk.entity(row));
        long key = mix(chunk.hash(Body.class, row), chunk.hash(Collision.class, row));
        key = mix(mix(mix(key, bits(scale.sx)), bits(scale.sy)), bits(scale.sz));
        key = mayAdopt ? mix(key, chunk.hash(AdoptedNode.class, row)) : key;
        Entry entry = entries.get(key);
        if (entry == null) {
            Ranges.check(bodies.view(chunk.entity(row)));
            Body body = chunk.get(Body.class, row);
            Shape given = BodySpecs.given(body, mayAdopt ? fixtures.shapeOf(chunk.get(AdoptedNode.class, row)) : null);
            entry = remember(key, given == null ? null : BodySpecs.of(body, collisionOf(chunk, row), given, scale));
        }
        return entry.spec() != null ? entry.spec() : measured(entry, chunk, row, scale);
    }

    private BodySpec measured(Entry entry, ChunkView chunk, int row, Frame scale) {
        Mesh mesh = meshes.meshOf(chunk, row);
        BodySpec spec = entry.byMesh().get(mesh);
        if (spec == null) {
            Body body = chunk.get(Body.class, row);
            spec = BodySpecs.of(body, collisionOf(chunk, row), BodySpecs.measured(body.shape(), mesh), scale);
            entry.byMesh().put(mesh, spec);
            specs++;
        }
        return spec;
    }

    private Entry remember(long key, @Nullable BodySpec spec) {
        Entry entry = new Entry(spec, new IdentityHashMap<>(1));
        entries.put(key, entry);
        specs += spec == null ? 0 : 1;
        return entry;
    }

    private static Collision collisionOf(ChunkView chunk, int row) {
        Collision collision = chunk.get(Collision.class, row);
        Collision.check(collision.collisionLayer(), collision.collisionMask());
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
