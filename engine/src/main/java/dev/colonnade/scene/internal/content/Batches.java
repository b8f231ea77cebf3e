package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;

/** A scene's batches, and a version that rises with any change to them. */
public final class Batches {
    private final List<Batch> placed = new ArrayList<>();
    private long version;

    Batch add(Mesh mesh, int count) {
        Batch added = new Batch(this, mesh, count);
        placed.add(added);
        return added;
    }

    void remove(Batch batch) {
        placed.remove(batch);
        touch();
    }

    void touch() {
        version++;
    }

    public long version() {
        return version;
    }

    public List<Batch> placed() {
        return placed;
    }
}
