package dev.colonnade.scene.internal.frame;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.scene.internal.claim.ChunkClaims;
import dev.colonnade.scene.internal.column.PreviousTransform;
import dev.colonnade.scene.internal.column.Turned;
import dev.colonnade.scene.internal.column.WorldTransform;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows a renderer the chunk that has one ID, straight from the simulation's columns. Their versions serve as revisions: those
 * only rise, also on a restore and when the ID passes to another chunk.
 */
final class ChunkBlock implements InstanceBlock {
    private static final long ABSENT = Long.MAX_VALUE;

    private final ChunkBlocks all;
    private final int chunkId;
    private final ChunkClaims claims;
    private final ChunkMarks marks = new ChunkMarks();

    /** For each of the components that the renderer has asked for. */
    private @Nullable MemorySegment[] columns = {};

    private long[] versions = {};
    private long axesRevision;
    private long originsRevision;
    private int count;
    private MemorySegment current = MemorySegment.NULL;
    private MemorySegment previous = MemorySegment.NULL;

    ChunkBlock(ChunkBlocks all, int chunkId, ChunkClaims claims) {
        this.chunkId = chunkId;
        this.all = all;
        this.claims = claims;
    }

    void show(ChunkView chunk, List<Class<? extends Record>> components, OutlineMarks outlined) {
        axesRevision = chunk.version(Turned.class);
        originsRevision = Math.max(chunk.version(WorldTransform.class), chunk.version(PreviousTransform.class));
        count = chunk.rows();
        current = chunk.block(WorldTransform.class);
        previous = chunk.block(PreviousTransform.class);
        marks.follow(chunk, outlined);
        if (columns.length < components.size()) {
            columns = new MemorySegment[components.size()];
            versions = new long[components.size()];
        }
        for (int i = 0; i < components.size(); i++) {
            boolean has = chunk.has(components.get(i));
            columns[i] = has ? chunk.block(components.get(i)) : null;
            versions[i] = has ? chunk.version(components.get(i)) : ABSENT;
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public MemorySegment current() {
        return current;
    }

    @Override
    public MemorySegment previous() {
        return previous;
    }

    @Override
    public MemorySegment meshIndices() {
        return claims.indexColumn();
    }

    @Override
    public @Nullable MemorySegment columns(Class<? extends Record> type) {
        if (type == OutlineMark.class) {
            return marks.column();
        } else if (type == Palettes.Slot.class) {
            return all.slots(chunkId);
        }
        int index = all.indexOf(type);
        return index < 0 ? null : columns[index];
    }

    @Override
    public long revision(Class<? extends Record> type) {
        if (type == OutlineMark.class) {
            return marks.revision();
        } else if (type == Palettes.Slot.class) {
            return all.slotsRevision(chunkId);
        }
        int index = all.indexOf(type);
        return index < 0 ? ABSENT : versions[index];
    }

    @Override
    public long meshIndicesRevision() {
        return claims.indicesRevision();
    }

    @Override
    public long axesRevision() {
        return axesRevision;
    }

    @Override
    public long originsRevision() {
        return originsRevision;
    }
}
