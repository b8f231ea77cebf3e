package dev.colonnade.scene.internal.claim;

import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** A frame's meshes. A place keeps its number while it is held, and shows nothing while it is free or its mesh loads. */
public final class MeshList {

    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Mesh> view = Collections.unmodifiableList(meshes);
    private final IntArrayList free = new IntArrayList();
    private final Map<Mesh, Integer> kept = new HashMap<>();

    /** By place, how often a mesh has been kept and not let go. */
    private final IntArrayList keepers = new IntArrayList();

    public List<Mesh> view() {
        return view;
    }

    int reserve() {
        if (!free.isEmpty()) {
            return free.popInt();
        }
        meshes.add(Mesh.EMPTY);
        keepers.addInt(0);
        return meshes.size() - 1;
    }

    /** The place of a mesh, which equal ones share. It stays listed until each call has had its {@link #letGo}. */
    public int keep(Mesh mesh) {
        Integer index = kept.get(mesh);
        if (index == null) {
            index = reserve();
            set(index, mesh);
            kept.put(mesh, index);
        }
        keepers.setInt(index, keepers.getInt(index) + 1);
        return index;
    }

    public void letGo(int index) {
        keepers.setInt(index, keepers.getInt(index) - 1);
        if (keepers.getInt(index) == 0) {
            kept.remove(meshes.get(index));
            release(index);
        }
    }

    void set(int index, @Nullable Mesh mesh) {
        meshes.set(index, mesh == null ? Mesh.EMPTY : mesh);
    }

    void release(int index) {
        meshes.set(index, Mesh.EMPTY);
        free.pushInt(index);
    }
}
