package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;

/** A scene's batches, and a version that rises with any change to them. */
final class Batches {
    private final List<PlacedBatch> placed = new ArrayList<>();
    private long version;

    PlacedBatch add(Mesh mesh, int count) {
        PlacedBatch added = new PlacedBatch(this, mesh, count);
        placed.add(added);
        return added;
    }

    void remove(PlacedBatch batch) {
        placed.remove(batch);
        touch();
    }

    void touch() {
        version++;
    }

    long version() {
        return version;
    }

    List<PlacedBatch> placed() {
        return placed;
    }
}
