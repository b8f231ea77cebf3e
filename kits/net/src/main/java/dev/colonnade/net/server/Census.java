package dev.colonnade.net.server;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a zone's change counters: which shared records have been written in which chunk, and where the entities are. */
final class Census {
    /** One chunk as the latest scan found it. */
    static final class Seen {
        final BitSet present = new BitSet();
        final BitSet changed = new BitSet();
        private final long[] versions;
        private long placesVersion = -1;

        private Seen(int shares) {
            versions = new long[shares];
        }
    }

    private final Simulation zone;
    private final List<Schema.Shared> shares;
    private final Map<Class<?>, Integer> classIndices = new HashMap<>();
    private final Chunks chunks;
    private final Consumer<ChunkView> scanner = this::scan;
    private final PlaceGrid grid;
    private @Nullable Seen[] byChunk = new Seen[16];
    private Seen[] bySlot = {};

    Census(Simulation zone, Schema schema) {
        this.zone = zone;
        shares = schema.shares();
        List<Class<?>> classes = schema.protocol().entityClasses();
        classes.forEach(type -> classIndices.put(type, classes.indexOf(type)));
        chunks = zone.chunks(Filter.with());
        grid = new PlaceGrid(schema.protocol().radius() / 2);
    }

    PlaceGrid grid() {
        return grid;
    }

    /** Its place in the protocol, or -1 if clients do not see it. */
    int classIndexOf(long entity) {
        return classIndices.getOrDefault(zone.classOf(entity), -1);
    }

    /** Of an entity that clients may see. */
    Seen chunkOf(int slot) {
        return bySlot[slot];
    }

    /** It costs little for each chunk, and visits the rows only of those in which something has changed. */
    void scan() {
        chunks.forEach(scanner);
    }

    private void scan(ChunkView chunk) {
        if (!classIndices.containsKey(chunk.entityClass())) {
            return;
        }
        Seen seen = seenOf(chunk.id());
        for (int i = 0; i < shares.size(); i++) {
            FlatState form = shares.get(i).form();
            boolean isThere = !form.isResource() && chunk.has(form.type());
            long version = isThere ? chunk.version(form.type()) : -1;
            seen.present.set(i, isThere);
            seen.changed.set(i, version != seen.versions[i]);
            seen.versions[i] = version;
        }
        if (!chunk.has(Position.class)) {
            // Nothing need tell that a row has come, and such entities are few.
            seen.placesVersion = -1;
            for (int row = 0; row < chunk.rows(); row++) {
                grid.putEverywhere(note(chunk.entity(row), seen), chunk.entity(row));
            }
        } else if (chunk.version(Position.class) != seen.placesVersion) {
            seen.placesVersion = chunk.version(Position.class);
            place(chunk, seen);
        }
    }

    private void place(ChunkView chunk, Seen seen) {
        MemorySegment xs = chunk.column(Position.class, "x");
        MemorySegment zs = chunk.column(Position.class, "z");
        for (int row = 0, rows = chunk.rows(); row < rows; row++) {
            long entity = chunk.entity(row);
            grid.put(
                    note(entity, seen),
                    entity,
                    xs.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, row),
                    zs.getAtIndex(ValueLayout.JAVA_FLOAT_UNALIGNED, row));
        }
    }

    private int note(long entity, Seen seen) {
        int slot = zone.slotOf(entity);
        if (slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * slot + 1);
        }
        if (bySlot[slot] != seen) {
            bySlot[slot] = seen;
        }
        return slot;
    }

    private Seen seenOf(int id) {
        if (id >= byChunk.length) {
            byChunk = Arrays.copyOf(byChunk, 2 * id);
        }
        Seen seen = byChunk[id];
        if (seen == null) {
            seen = new Seen(shares.size());
            byChunk[id] = seen;
        }
        return seen;
    }
}
