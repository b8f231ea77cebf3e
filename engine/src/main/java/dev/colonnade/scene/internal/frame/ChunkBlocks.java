package dev.colonnade.scene.internal.frame;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Filter;
import dev.colonnade.render.Camera;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.claim.ChunkClaims;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The blocks of a simulation's scene entities. Each follows one chunk, so the coming and going of others leaves it alone. */
public final class ChunkBlocks {
    private final MeshTracker meshes;
    private final OutlineMarks marks;
    private final Chunks chunks;
    private final @Nullable Poser poser;
    private final Consumer<ChunkView> collect = this::collect;
    private final List<@Nullable ChunkBlock> byChunk = new ArrayList<>();
    private final IntFunction<@Nullable InstanceBlock> ofChunk = byChunk::get;
    private final List<InstanceBlock> shown = new ArrayList<>();

    /** Those that a renderer has asked for. */
    private final List<Class<? extends Record>> components = new ArrayList<>();

    public ChunkBlocks(Simulation simulation, OutlineMarks marks) {
        this.marks = marks;
        meshes = MeshTracker.of(simulation);
        chunks = simulation.chunks(Filter.with(SceneEntity.class));
        poser = simulation.hasService(Poser.class) ? simulation.service(Poser.class) : null;
    }

    /** The meshes and the marks must be up to date. */
    public void addBlocksTo(List<InstanceBlock> instances) {
        if (poser != null) {
            poser.prepare();
        }
        refresh();
        for (int i = 0; i < shown.size(); i++) {
            instances.add(shown.get(i));
        }
    }

    /** Where the blocks keep a component's columns, or -1 if it is no component. The first call for one fetches them. */
    int indexOf(Class<? extends Record> type) {
        int index = components.indexOf(type);
        if (index >= 0 || !type.isAnnotationPresent(Component.class)) {
            return index;
        }
        components.add(type);
        refresh();
        return components.size() - 1;
    }

    /** Poses the instances that this frame draws by their skeletons. The blocks must have been added. */
    public Palettes pose(Camera camera, CharacterDetail detail, float interpolation) {
        return poser == null ? Palettes.NONE : poser.pose(ofChunk, camera, detail, interpolation);
    }

    @Nullable
    MemorySegment slots(int chunkId) {
        return poser == null ? null : poser.slots(chunkId);
    }

    long slotsRevision(int chunkId) {
        return poser == null ? 0 : poser.slotsRevision(chunkId);
    }

    private void refresh() {
        shown.clear();
        chunks.forEach(collect);
    }

    private void collect(ChunkView chunk) {
        ChunkClaims claims = meshes.claim(chunk);
        while (byChunk.size() <= chunk.id()) {
            byChunk.add(null);
        }
        ChunkBlock block = byChunk.get(chunk.id());
        if (!claims.isBlank()) {
            if (block == null) {
                block = new ChunkBlock(this, chunk.id(), claims);
                byChunk.set(chunk.id(), block);
            }
            block.show(chunk, components, marks);
            shown.add(block);
        }
    }
}
