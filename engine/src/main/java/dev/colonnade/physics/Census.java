package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.LongArrayList;

/**
 * Compares, before each step, the bodies that the entities call for with those that there are. It looks only at chunks
 * that have changed, and looking at more would find the same.
 */
final class Census {
    private static final Filter BODIES = Filter.with(
                    SceneEntity.class, Body.class, Movement.class, Push.class, Collision.class)
            .without(CharacterBody.class, Intangible.class);
    private static final Filter CHARACTERS = Filter.with(
                    SceneEntity.class,
                    CharacterBody.class,
                    Stride.class,
                    Footing.class,
                    Movement.class,
                    Collision.class)
            .without(Intangible.class);

    private final Simulation simulation;
    private final MeshTracker meshes;
    private final Slots slots;
    private final SpecCache specs;
    private final Chunks bodies;
    private final Chunks characters;
    private final Consumer<ChunkView> count = this::count;
    private final Consumer<ChunkView> inspect = this::inspect;
    private final Consumer<ChunkView> markPresent = this::markPresent;

    private final LongArrayList wanting = new LongArrayList();
    private final List<BodySpec> wanted = new ArrayList<>();
    private final BitSet present = new BitSet();
    private long[] versionByChunk = {};
    private int rows;
    private int newcomers;

    Census(Simulation simulation, Slots slots, SpecCache specs) {
        this.simulation = simulation;
        this.slots = slots;
        this.specs = specs;
        meshes = MeshTracker.of(simulation);
        bodies = simulation.chunks(BODIES);
        characters = simulation.chunks(CHARACTERS);
    }

    /** Whether any entity calls for a body. */
    boolean findsAny() {
        rows = 0;
        visit(count);
        return rows > 0;
    }

    /** Makes the next {@link #reconcile} look at every entity. */
    void forget() {
        Arrays.fill(versionByChunk, 0);
    }

    /** Takes away the bodies that nothing calls for, and then makes those that are missing or have other settings. */
    void reconcile(Bodies world) {
        wanting.clear();
        wanted.clear();
        rows = 0;
        newcomers = 0;
        specs.trim(slots.entityCount());
        try {
            visit(inspect);
            if (rows - newcomers != slots.entityCount()) {
                removeAbsent(world);
            }
            for (int i = 0; i < wanted.size(); i++) {
                give(world, wanting.getLong(i), wanted.get(i));
            }
        } catch (RuntimeException e) {
            forget();
            throw e;
        }
    }

    private void visit(Consumer<ChunkView> action) {
        bodies.forEach(action);
        characters.forEach(action);
    }

    private void count(ChunkView chunk) {
        rows += chunk.rows();
    }

    private void inspect(ChunkView chunk) {
        count(chunk);
        boolean walks = chunk.has(CharacterBody.class);
        boolean changed = hasChanged(chunk, walks);
        // A child's shape also depends on the scale of its parents, which are in other chunks.
        if (!changed && (walks || !chunk.hasRelatives())) {
            return;
        }
        specs.open(chunk, walks);
        for (int row = 0; row < chunk.rows(); row++) {
            long entity = chunk.entity(row);
            boolean isChild = simulation.parentOf(entity) != Entities.NONE;
            if (changed || isChild) {
                try {
                    want(entity, walks ? specs.ofCharacter(chunk, row) : specs.ofBody(chunk, row, entity, isChild));
                } catch (IllegalArgumentException e) {
                    throw Ranges.blame(simulation, entity, e);
                }
            }
        }
    }

    private boolean hasChanged(ChunkView chunk, boolean walks) {
        long settings = Math.max(
                chunk.version(walks ? CharacterBody.class : Body.class),
                Math.max(chunk.version(Collision.class), chunk.version(Scale.class)));
        long version = Long.rotateLeft(settings, Integer.SIZE) ^ meshes.version(chunk);
        if (chunk.id() >= versionByChunk.length) {
            versionByChunk = Arrays.copyOf(versionByChunk, 2 * chunk.id() + 1);
        }
        boolean changed = versionByChunk[chunk.id()] != version;
        versionByChunk[chunk.id()] = version;
        return changed;
    }

    private void want(long entity, BodySpec spec) {
        Slot slot = slots.of(entity);
        if (slot != null && spec.equals(slot.spec)) {
            // The cache's own object makes the next comparison a quick one.
            slot.spec = spec;
        } else {
            newcomers += slot == null ? 1 : 0;
            wanting.addLong(entity);
            wanted.add(spec);
        }
    }

    private void removeAbsent(Bodies world) {
        present.clear();
        visit(markPresent);
        for (int index = 0, end = slots.end(); index < end; index++) {
            if (slots.get(index).isEntity() && !present.get(index)) {
                world.remove(slots.get(index));
            }
        }
    }

    private void markPresent(ChunkView chunk) {
        for (int row = 0; row < chunk.rows(); row++) {
            Slot slot = slots.of(chunk.entity(row));
            if (slot != null) {
                present.set(slot.index);
            }
        }
    }

    private void give(Bodies world, long entity, BodySpec spec) {
        try {
            world.give(entity, spec);
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(simulation, entity, e);
        }
    }
}
