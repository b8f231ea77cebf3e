package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** A frame's meshes. A place keeps its number while it is held, and shows nothing while it is free or its mesh loads. */
final class MeshList {
    private static final Mesh NOTHING = new Mesh(List.of());

    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Mesh> view = Collections.unmodifiableList(meshes);
    private final IntArrayList free = new IntArrayList();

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

    void set(int index, @Nullable Mesh mesh) {
        meshes.set(index, mesh == null ? NOTHING : mesh);
    }

    void release(int index) {
        meshes.set(index, NOTHING);
        free.pushInt(index);
    }
}
