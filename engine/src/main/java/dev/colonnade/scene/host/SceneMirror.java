package dev.colonnade.scene.host;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.claim.ChunkClaims;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.column.Presence;
import dev.colonnade.scene.internal.column.PreviousTransform;
import dev.colonnade.scene.internal.column.WorldTransform;
import dev.colonnade.scene.internal.content.Placement;
import dev.colonnade.scene.internal.content.Placements;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.scene.internal.transform.Tween;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.EntityChanges;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.agrona.collections.Long2ObjectHashMap;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps another engine's scene like a simulation's: a node for each placed mesh, and for each entity while it is visible and
 * its mesh has loaded. One whose mesh changes gets a new node. It follows rollbacks, loads and changes of level, passes over
 * the chunks in which nothing moves, and makes garbage only when something comes. Use it on the simulation's thread.
 *
 * @param <M> the host's form of a mesh
 * @param <N> the host's object for one thing that is drawn
 */
public final class SceneMirror<M, N> implements AutoCloseable {
    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            TransformTracker transforms,
            MeshTracker meshes,
            Chunks chunks,
            List<Visit> visits) {}

    /** How a chunk was last found. It is at rest if nothing in it was on its way or waited for a mesh. */
    private static final class Visit {
        long version;
        long meshVersion;
        boolean atRest;
    }

    private final HostNodes<M, N> nodes;
    private final EntityChanges changes = new EntityChanges(Filter.with(SceneEntity.class));
    private final Long2ObjectHashMap<HostNodes<M, N>.Item> entities = new Long2ObjectHashMap<>();
    private final List<HostNodes<M, N>.Item> scenery = new ArrayList<>();
    private final LongConsumer went;
    private final LongConsumer appeared;
    private final Consumer<ChunkView> followChunk = this::followChunk;
    private final Tween tween = new Tween();
    private final Matrix4f world = new Matrix4f();
    private @Nullable Parts parts;
    private @Nullable WorldOrigin sceneryOrigin;
    private long[] sceneryVersions = {};
    private float interpolation;

    public SceneMirror(HostScene<M, N> host) {
        nodes = new HostNodes<>(host);
        went = entity -> requireNonNull(entities.remove(entity)).hide();
        appeared = entity -> entities.put(entity, nodes.newItem(entity));
    }

    /**
     * Tells the host what has changed since the last call. It waits for no mesh. If the host throws, the next call tells the
     * rest, and then tries that again.
     *
     * @param simulation one with a {@link Scene}, such as an engine's present one
     * @param newInterpolation where to show entities, from the step before the latest (0) to the latest (1)
     */
    public void update(Simulation simulation, float newInterpolation) {
        nodes.checkNotTelling();
        TransformTracker.of(simulation).beginDrawing(newInterpolation);
        interpolation = newInterpolation;
        if (parts == null || !parts.simulation.equals(simulation)) {
            parts = new Parts(
                    simulation,
                    TransformTracker.of(simulation),
                    MeshTracker.of(simulation),
                    simulation.chunks(Filter.with(SceneEntity.class)),
                    new ArrayList<>());
            parts.transforms.interpolate();
            sceneryOrigin = null;
        }
        changes.poll(simulation, went, appeared);
        parts.meshes.update();
        parts.chunks.forEach(followChunk);
        followScenery(parts.meshes.scene().placements(), parts.transforms.origin());
        nodes.tellHost();
    }

    /** Removes all nodes and unloads all models. The simulation may be closed. Safe to call twice. */
    @Override
    public void close() {
        nodes.checkNotTelling();
        changes.close();
        parts = null;
        entities.values().forEach(HostNodes.Item::hide);
        entities.clear();
        keepScenery(0);
        nodes.tellHost();
    }

    private void followChunk(ChunkView chunk) {
        Parts now = requireNonNull(parts);
        while (now.visits.size() <= chunk.id()) {
            now.visits.add(new Visit());
        }
        Visit visit = now.visits.get(chunk.id());
        long version = Math.max(
                chunk.version(Presence.class),
                Math.max(chunk.version(WorldTransform.class), chunk.version(PreviousTransform.class)));
        long meshVersion = now.meshes.version(chunk);
        if (!visit.atRest || version != visit.version || meshVersion != visit.meshVersion) {
            visit.atRest = followRows(chunk, now.meshes.claim(chunk));
            visit.version = version;
            visit.meshVersion = meshVersion;
        }
    }

    /** Returns whether the chunk is at rest. */
    private boolean followRows(ChunkView chunk, ChunkClaims claims) {
        MemorySegment previous = chunk.block(PreviousTransform.class);
        MemorySegment current = chunk.block(WorldTransform.class);
        boolean atRest = true;
        for (int row = 0; row < chunk.rows(); row++) {
            HostNodes<M, N>.Item item = requireNonNull(entities.get(chunk.entity(row)));
            atRest &= claims.at(row).isLoaded();
            Mesh mesh = claims.isShown(row) ? claims.at(row).poll() : null;
            if (mesh == null) {
                item.hide();
            } else {
                tween.read(previous, current, row);
                atRest &= tween.standsStill();
                item.show(mesh, tween.at(interpolation, world));
            }
        }
        return atRest;
    }

    private void followScenery(Placements placements, WorldOrigin origin) {
        keepScenery(placements.size());
        if (sceneryVersions.length < placements.blockCount()) {
            sceneryVersions = Arrays.copyOf(sceneryVersions, placements.blockCount());
        }
        if (!origin.equals(sceneryOrigin)) {
            sceneryOrigin = origin;
            Arrays.fill(sceneryVersions, -1);
        }
        for (int block = 0; block < placements.blockCount(); block++) {
            if (sceneryVersions[block] != placements.version(block)) {
                sceneryVersions[block] = placements.version(block);
                int end = Math.min(placements.size(), (block + 1) * InstanceBlock.ROWS);
                for (int index = block * InstanceBlock.ROWS; index < end; index++) {
                    follow(placements.get(index), scenery.get(index), origin);
                }
            }
        }
    }

    private void follow(Placement placed, HostNodes<M, N>.Item item, WorldOrigin origin) {
        world.set(placed.world());
        world.setTranslation((float) (world.m30() - origin.x()), (float) (world.m31() - origin.y()), (float)
                (world.m32() - origin.z()));
        item.show(placed.mesh(), world);
    }

    private void keepScenery(int count) {
        while (scenery.size() > count) {
            scenery.removeLast().hide();
        }
        while (scenery.size() < count) {
            scenery.add(nodes.newItem(Entities.NONE));
        }
    }
}
