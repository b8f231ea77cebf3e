package dev.colonnade.vulkan.internal.draw;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.scene.DetailLevel;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.scene.MeshTable;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Which parts of each mesh are blended, at any level of detail, and which of the frame's blocks have any. */
final class BlendedParts {
    /** One blended part, and the level that it belongs to. */
    record Entry(int part, int level, GpuPart drawn) {}

    private final GpuScene scene;
    private final List<@Nullable InstanceBlock> scanned = new ArrayList<>();
    private final LongArrayList revisions = new LongArrayList();
    private final BitSet blended = new BitSet();
    private Entry[][] byMesh = {};
    private int[] levelOfPart = {};
    private long meshRevision = -1;
    private boolean any;

    BlendedParts(GpuScene scene) {
        this.scene = scene;
    }

    /** Catches up with the meshes, and returns whether any has a blended part. */
    boolean update() {
        MeshTable meshes = scene.meshes();
        if (meshRevision != meshes.revision()) {
            meshRevision = meshes.revision();
            levelOfPart = new int[meshes.parts().size()];
            byMesh = IntStream.range(0, meshes.meshCount()).mapToObj(this::find).toArray(Entry[][]::new);
            any = Stream.of(byMesh).anyMatch(entries -> entries.length > 0);
            scanned.clear();
            revisions.clear();
        }
        return any;
    }

    /** Null if a row with this index draws nothing that is blended. */
    Entry @Nullable [] of(int meshIndex) {
        return meshIndex >= 0 && meshIndex < byMesh.length && byMesh[meshIndex].length > 0 ? byMesh[meshIndex] : null;
    }

    int levelOf(int part) {
        return levelOfPart[part];
    }

    /** Whether the block at an index has such a row. Ask for each in turn. It looks only when the block's meshes have changed. */
    @SuppressWarnings("ReferenceEquality") // Revisions belong to one object.
    boolean isIn(int index, InstanceBlock block) {
        if (index == scanned.size()) {
            scanned.add(null);
            revisions.addLong(InstanceBlock.UNTRACKED);
        }
        long revision = block.meshIndicesRevision();
        boolean sameBlock = scanned.set(index, block) == block;
        if (revisions.setLong(index, revision) != revision || !sameBlock || revision == InstanceBlock.UNTRACKED) {
            boolean found = false;
            MemorySegment meshIndices = block.meshIndices();
            for (int row = 0; row < block.count() && !found; row++) {
                found = of(meshIndices.getAtIndex(JAVA_INT, row)) != null;
            }
            blended.set(index, found);
        }
        return blended.get(index);
    }

    private Entry[] find(int mesh) {
        List<DetailLevel> levels = scene.meshes().levels();
        DetailLevel nearest = levels.get(mesh);
        List<Entry> entries = new ArrayList<>();
        for (int detail = -1; detail < nearest.mesh().details().size(); detail++) {
            int index = detail < 0 ? mesh : nearest.firstDetail() + detail;
            DetailLevel level = levels.get(index);
            for (int part = 0; part < level.parts().size(); part++) {
                levelOfPart[level.firstPart() + part] = index;
                if (level.parts().get(part).isBlended()) {
                    entries.add(new Entry(
                            level.firstPart() + part, index, level.parts().get(part)));
                }
            }
        }
        return entries.toArray(Entry[]::new);
    }
}
