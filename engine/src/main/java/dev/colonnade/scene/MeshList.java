package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** A frame's meshes. A place keeps its number while it is held, and shows nothing while it is free or its mesh loads. */
final class MeshList {
    private static final Mesh NOTHING = new Mesh(List.of());

    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Mesh> view = Collections.unmodifiableList(meshes);
    private final IntArrayList free = new IntArrayList();
    private final Map<Mesh, Integer> kept = new HashMap<>();

    List<Mesh> view() {
        return view;
    }

    int reserve() {
        if (!free.isEmpty()) {
            return free.popInt();
        }
        meshes.add(NOTHING);
        return meshes.size() - 1;
    }

    /** The place of a mesh that stays listed from now on. */
    int keep(Mesh mesh) {
        return kept.computeIfAbsent(mesh, _ -> {
            int index = reserve();
            set(index, mesh);
            return index;
        });
    }

    /** Keeps all the levels listed, so that a change of distance uploads nothing. Null if there is only one. */
    @Nullable
    DetailSwitch switchOf(DetailLevels levels) {
        return levels.distances().isEmpty() ? null : new DetailSwitch(levels, this::keep);
    }

    void set(int index, @Nullable Mesh mesh) {
        meshes.set(index, mesh == null ? NOTHING : mesh);
    }

    void release(int index) {
        meshes.set(index, NOTHING);
        free.pushInt(index);
    }
}
