package dev.colonnade.scene.internal.claim;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.AdoptedNodeLookup;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Pool;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Keeps each chunk's claims on meshes in line with its entities, and lets go of what none of them holds. */
public final class MeshTracker implements EntityMeshes, SimulationService {
    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            TransformTracker transforms,
            AdoptedNodeLookup adopted,
            Chunks chunks,
            Claims claims,

            Pool pool) {}

    private final SceneContents scene;
    private final Consumer<ChunkView> follow = this::follow;
    private final Consumer<ChunkView> followHeld = this::followHeld;
    private final List<ChunkClaims> byChunk = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    /** Only for the entities whose mesh depends on their state. */
    private @Nullable Claim[] bySlot = {};

    private boolean usedInSteps;
    private boolean claimedForReader;
    private long updates;

    public MeshTracker(SceneContents scene) {
        this.scene = scene;
    }

    public static MeshTracker of(Simulation simulation) {
        return (MeshTracker) simulation.service(EntityMeshes.class);
    }

    @Override
    public Optional<Mesh> meshOf(long entity) {
        if (parts.simulation.isIdle()) {
            update();
        }
        if (!parts.transforms.has(entity)) {
            return Optional.empty();
        }
        ClassClaims ofClass = parts.claims.find(parts.simulation.classOf(entity));
        int slot = parts.simulation.slotOf(entity);
        Claim claim = ofClass != null && !ofClass.look.isKeyed() && !parts.adopted.has(entity)
                ? ofClass.shared()
                : slot < bySlot.length ? bySlot[slot] : null;
        return claim == null ? Optional.empty() : claim.awaitOptional();
    }

    /** The same by row, for a service that reads a chunk of scene entities. It is valid as long as the view is. */
    public IntFunction<@Nullable Mesh> meshesOf(ChunkView chunk) {
        claimedForReader = true;
        return claim(chunk);
    }

    /** A number that rises whenever a row of the chunk may have got another mesh. */
    public long version(ChunkView chunk) {
        return scene.looks().of(chunk.entityClass()).keyVersion(chunk)
                + scene.looks().revision();
    }

    /**
     * Makes again, and waits for, each mesh that came from any of these files. One that cannot be made stays as it is, with the
     * cause logged, and is tried again at the next call. An engine that watches its files calls this, between steps.
     *
     * @param paths those of the files, from the asset root and with a leading slash
     */
    public void reloadChanged(Set<String> paths) {
        parts.claims.reloadChanged(paths);
    }

    @Override
    public Pool pool() {
        return parts.pool;
    }

    @Override
    public void open(Simulation simulation, boolean used) {
        usedInSteps = used;
        Claims claims = new Claims(scene, simulation);
        // A faulty declaration is reported now, not at its first spawn.
        simulation.entityClasses().values().forEach(claims::of);
        parts = new Parts(
                simulation,
                TransformTracker.of(simulation),
                simulation.access(AdoptedNodeLookup.class),
                simulation.chunks(Filter.with(SceneEntity.class)),
                claims,
                new ClaimPool(simulation, claims, this::update));
    }

    @Override
    public void beforeStep() {
        settle();
    }

    @Override
    public void settle() {
        if (usedInSteps) {
            update();
        } else if (claimedForReader) {
            sweep(followHeld);
        }
    }

    /**
     * Takes in what was changed directly since the last step, if any system or behavior uses the meshes or the transforms. Drawing a frame
     * does that too, so an engine that does not draw calls this instead, and hooks that run between steps see the same.
     */
    public void skipFrame() {
        settle();
        parts.transforms.settle();
    }

    @Override
    public void close() {
        parts.claims.releaseAll();
    }

    public SceneContents scene() {
        return scene;
    }

    public Claims claims() {
        return parts.claims;
    }

    public void update() {
        parts.transforms.update();
        sweep(follow);
    }

    /** Lets go of the meshes that no entity has any more. */
    private void sweep(Consumer<ChunkView> renewal) {
        updates++;
        claimedForReader = false;
        parts.chunks.forEach(renewal);
        for (int id = 0; id < byChunk.size(); id++) {
            if (byChunk.get(id).seenIn != updates) {
                byChunk.get(id).release();
            }
        }
        parts.claims.recount();
    }

    private void followHeld(ChunkView chunk) {
        if (chunk.id() < byChunk.size() && byChunk.get(chunk.id()).isHeld()) {
            follow(chunk);
        }
    }

    private void follow(ChunkView chunk) {
        claim(chunk).seenIn = updates;
    }

    /** Brings one chunk's claims up to date. The world transforms must be. */
    public ChunkClaims claim(ChunkView chunk) {
        while (byChunk.size() <= chunk.id()) {
            byChunk.add(new ChunkClaims());
        }
        ChunkClaims claims = byChunk.get(chunk.id());
        if (claims.follow(chunk, parts.claims.of(chunk.entityClass()))) {
            for (int row = 0; row < chunk.rows(); row++) {
                int slot = parts.simulation.slotOf(chunk.entity(row));
                if (slot >= bySlot.length) {
                    bySlot = Arrays.copyOf(bySlot, slot + slot / 2 + 1);
                }
                bySlot[slot] = Objects.requireNonNullElse(claims.at(row).base, claims.at(row));
            }
        }
        return claims;
    }
}
