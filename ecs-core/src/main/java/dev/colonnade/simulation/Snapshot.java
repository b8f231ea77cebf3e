package dev.colonnade.simulation;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a simulation's whole state between two steps: entities, resources, tick, ID counter, generator, queued events,
 * change marks and {@link Snapshotted} services. It lies off the heap, outside the simulation's budget, and is freed when
 * it is collected. It outlives its simulation, and any thread that learns of it safely may read it.
 */
public final class Snapshot {
    /**
     * The first thing in which two snapshots differ.
     *
     * @param entity its ID, if the difference is in an entity
     * @param field the path in the entity's bag or in a resource, or a description such as {@code (tick)}
     * @param left the value in the snapshot that was asked
     */
    public record Difference(long tick, Optional<String> entity, String field, String left, String right) {
        @Override
        public String toString() {
            return "At tick %d, %s%s is %s in one and %s in the other"
                    .formatted(tick, entity.map(id -> id + ": ").orElse(""), field, left, right);
        }
    }

    /** {@code declared} are the components that a simulation knows as soon as it is built. */
    record Summary(
            long tick,
            long eventsHash,
            long systemsHash,
            List<Class<?>> services,
            List<String> serviceNames,
            Set<String> declared) {}

    private final Image image = new Image();

    /** One for each of the summary's services, by reference. */
    private final List<Checkpointed.@Nullable Checkpoint> checkpoints = new ArrayList<>();

    private @Nullable Summary summary;

    Snapshot() {}

    public long tick() {
        return summary().tick();
    }

    public long sizeBytes() {
        return image.sizeBytes();
    }

    /**
     * Finds the first difference: in the tick, then in the entities in spawn order, the resources, and the rest. Like the
     * hash it ignores derived components, transient fields and checkpoints. It needs as much memory again as both snapshots.
     */
    public Optional<Difference> diff(Snapshot other) {
        return Optional.ofNullable(SnapshotDiff.first(this, other));
    }

    /** The same state by name, for a {@link SaveGame}. Any thread may do this, and it needs as much memory again twice. */
    public SavedSimulation toSaved() {
        return new SavedSimulation(SnapshotExport.of(this));
    }

    Summary summary() {
        if (summary == null) {
            throw new IllegalStateException("Taking this snapshot failed, so it holds nothing");
        }
        return summary;
    }

    Image.Reader reader() {
        summary();
        return image.reader();
    }

    List<Checkpointed.@Nullable Checkpoint> checkpoints() {
        return checkpoints;
    }

    Image beginWriting() {
        summary = null;
        checkpoints.clear();
        return image;
    }

    void finish(Summary written) {
        summary = written;
    }
}
