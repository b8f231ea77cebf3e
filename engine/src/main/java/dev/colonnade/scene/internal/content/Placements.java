package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.LongArrayList;
import org.joml.Matrix4fc;

/** A scene's placed meshes, with no gaps, and a version for each block of them. */
public final class Placements {
    private final List<Placement> placed = new ArrayList<>();

    /** It never shrinks, so that a block that comes back has a new version. */
    private final LongArrayList versions = new LongArrayList();

    Placement add(Mesh mesh, Matrix4fc world) {
        Placement added = new Placement(this, mesh, world);
        added.index = placed.size();
        placed.add(added);
        if (versions.size() < blockCount()) {
            versions.addLong(0);
        }
        touch(added.index);
        return added;
    }

    /** The last one fills the gap, so at most two blocks change. */
    void remove(int index) {
        Placement last = placed.removeLast();
        touch(last.index);
        if (last.index != index) {
            placed.set(index, last);
            last.index = index;
            touch(index);
        }
    }

    void touch(int index) {
        int block = index / InstanceBlock.ROWS;
        versions.setLong(block, versions.getLong(block) + 1);
    }

    public int size() {
        return placed.size();
    }

    public Placement get(int index) {
        return placed.get(index);
    }

    public int blockCount() {
        return Math.ceilDiv(placed.size(), InstanceBlock.ROWS);
    }

    public long version(int block) {
        return versions.getLong(block);
    }
}
