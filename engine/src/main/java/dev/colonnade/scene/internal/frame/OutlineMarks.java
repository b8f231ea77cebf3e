package dev.colonnade.scene.internal.frame;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.internal.content.OutlineLayers;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.util.function.Consumer;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;
import org.agrona.collections.LongLongConsumer;

/**
 * The {@link OutlineMark} of each highlighted entity and of its descendants. It is worked out again only when the highlights,
 * the entities or their parents have changed.
 */
public final class OutlineMarks {
    private final Simulation simulation;
    private final OutlineLayers outlines;
    private final Chunks chunks;
    private final Consumer<ChunkView> survey = this::survey;
    private final LongLongConsumer markFamily = this::markFamily;
    private final LongArrayList waiting = new LongArrayList();

    /** By handle, which no later entity in the same slot has. */
    private final Long2LongHashMap highlighted = new Long2LongHashMap(0);

    private Long2LongHashMap marks = new Long2LongHashMap(0);
    private Long2LongHashMap before = new Long2LongHashMap(0);
    private boolean differs;
    private long revision;
    private long outlinesRead;

    // Versions only rise, so any change shows in the newest one or in the number of rows.
    private long newestVersion;
    private long rows;

    public OutlineMarks(Simulation simulation, OutlineLayers outlines) {
        this.simulation = simulation;
        this.outlines = outlines;
        chunks = simulation.chunks(Filter.with(SceneEntity.class));
    }

    /** It rises when a row comes, goes or gets another parent, and not when one merely moves. */
    static long rowsVersion(ChunkView chunk) {
        return chunk.version(Visibility.class);
    }

    public void update() {
        if (highlighted.isEmpty() && outlinesRead == outlines.revision()) {
            return;
        }
        long versionRead = newestVersion;
        long rowsRead = rows;
        newestVersion = 0;
        rows = 0;
        chunks.forEach(survey);
        if (outlinesRead != outlines.revision() || newestVersion != versionRead || rows != rowsRead) {
            outlinesRead = outlines.revision();
            readHighlights();
            markFamilies();
        }
    }

    public boolean isEmpty() {
        return marks.isEmpty();
    }

    int of(long entity) {
        return (int) marks.get(entity);
    }

    /** It rises only when some entity's mark has changed. */
    long revision() {
        return revision;
    }

    private void survey(ChunkView chunk) {
        rows += chunk.rows();
        newestVersion = Math.max(newestVersion, rowsVersion(chunk));
    }

    private void readHighlights() {
        highlighted.clear();
        for (int layer = 0; layer < outlines.styles().size(); layer++) {
            for (LongHashSet.LongIterator members = outlines.members(layer).iterator(); members.hasNext(); ) {
                long entity = members.nextValue();
                if (simulation.isAlive(entity)) {
                    highlighted.put(entity, layer + 1L);
                } else {
                    waiting.addLong(entity);
                }
            }
            while (!waiting.isEmpty()) {
                outlines.members(layer).remove(waiting.popLong());
            }
        }
    }

    private void markFamilies() {
        Long2LongHashMap spare = before;
        before = marks;
        marks = spare;
        marks.clear();
        differs = false;
        highlighted.forEachLong(markFamily);
        revision += differs || marks.size() != before.size() ? 1 : 0;
    }

    private void markFamily(long root, long mark) {
        waiting.pushLong(root);
        while (!waiting.isEmpty()) {
            long entity = waiting.popLong();
            marks.put(entity, mark);
            differs |= before.get(entity) != mark;
            for (long child = simulation.firstChildOf(entity);
                    child != Entities.NONE;
                    child = simulation.nextSiblingOf(child)) {
                if (!highlighted.containsKey(child)) {
                    waiting.pushLong(child);
                }
            }
        }
    }
}
