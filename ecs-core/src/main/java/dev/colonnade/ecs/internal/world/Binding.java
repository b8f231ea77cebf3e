package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.internal.ComponentStore;

/** A record and the row of it that a generated view is to show in place. */
public record Binding(StoredRecord record, Place place) {
    public ComponentStore store(int part) {
        return record.part(part).store();
    }

    /** Whether the row has the record. */
    public boolean isPresent() {
        return record.isAt(place.location());
    }
}
