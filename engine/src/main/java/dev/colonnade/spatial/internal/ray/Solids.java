package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.WeakHashMap;

/** Numbers the meshes in one copy of the scene. A mesh is let go once two copies in a row have lacked it. */
final class Solids {
    private static final class Entry {
        final Solid solid;
        int number;

        Entry(Solid solid) {
            this.solid = solid;
        }
    }

    private final WeakHashMap<Geometry, Triangles> triangles;
    private final List<Solid> solids = new ArrayList<>();
    private IdentityHashMap<Mesh, Entry> present = new IdentityHashMap<>();
    private IdentityHashMap<Mesh, Entry> previous = new IdentityHashMap<>();

    Solids(WeakHashMap<Geometry, Triangles> triangles) {
        this.triangles = triangles;
    }

    void clear() {
        IdentityHashMap<Mesh, Entry> emptied = previous;
        emptied.clear();
        previous = present;
        present = emptied;
        solids.clear();
        // A weak map frees the values of collected keys only when it is used.
        var _ = triangles.size();
    }

    int numberOf(Mesh mesh) {
        Entry entry = present.get(mesh);
        if (entry == null) {
            entry = previous.get(mesh);
            if (entry == null) {
                entry = new Entry(new Solid(mesh, geometry -> triangles.computeIfAbsent(geometry, Triangles::new)));
            }
            entry.number = solids.size();
            solids.add(entry.solid);
            present.put(mesh, entry);
        }
        return entry.number;
    }

    Solid get(int number) {
        return solids.get(number);
    }
}
