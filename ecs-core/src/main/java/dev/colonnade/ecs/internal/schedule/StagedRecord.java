package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.ecs.internal.world.StoredRecord;
import java.util.Arrays;
import java.util.List;

/** The {@link Staging} of each part of a record, on which a row system's generated view is built. */
public final class StagedRecord {
    private final StoredRecord record;
    private final Staging[] parts;
    private final CursorSet cursors;

    /** The paths are relative to the record. */
    StagedRecord(CursorSet cursors, List<String> usedPaths, List<String> writtenPaths, Scratch scratch) {
        this.cursors = cursors;
        record = cursors.record();
        parts = new Staging[record.partCount()];
        Arrays.setAll(
                parts,
                part -> new Staging(
                        cursors.cursor(part),
                        record.part(part).type().leaves(),
                        inBag(usedPaths),
                        inBag(writtenPaths),
                        scratch));
    }

    /** The array that holds a leaf. It is empty if the system does not use the leaf. */
    public Object array(int leaf) {
        return parts[record.parts().indexOf(record.partOf(leaf))].array(record.columnOf(leaf));
    }

    public Values values() {
        return record.values();
    }

    /** Whether the chunk has the record. */
    public boolean isPresent() {
        return cursors.isPresent();
    }

    public void load() {
        if (isPresent()) {
            for (Staging part : parts) {
                part.load();
            }
        }
    }

    public void store() {
        for (Staging part : parts) {
            part.store();
        }
    }

    /** The error for a view that is used after its system's call. */
    public IllegalStateException outsideCall() {
        return cursors.cursor(0).outside();
    }

    private List<String> inBag(List<String> paths) {
        return record.isState()
                ? paths
                : paths.stream()
                        .map(path ->
                                path.isEmpty() ? path : record.part(0).type().name() + "." + path)
                        .toList();
    }
}
