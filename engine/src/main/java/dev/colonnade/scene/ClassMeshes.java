package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The mesh of each entity class. A chunk's entities share a class, so one column of equal mesh indices serves all the
 * class's chunks, and entities store nothing about how they look.
 */
final class ClassMeshes {
    private record Entry(int meshIndex, MemorySegment column) {}

    private final List<Mesh> meshes;
    private final Map<Class<?>, Entry> declared = new HashMap<>();
    private final Map<Class<?>, @Nullable Entry> inherited = new HashMap<>();

    /** Each class's mesh gets a place of its own in {@code meshes}. */
    ClassMeshes(List<Mesh> meshes) {
        this.meshes = meshes;
    }

    void set(Class<?> entityClass, Mesh mesh) {
        Entry entry = declared.get(entityClass);
        if (entry != null) {
            meshes.set(entry.meshIndex(), mesh);
            return;
        }
        MemorySegment column = Arena.ofAuto().allocate(JAVA_INT, InstanceBlock.ROWS);
        for (int row = 0; row < InstanceBlock.ROWS; row++) {
            column.setAtIndex(JAVA_INT, row, meshes.size());
        }
        declared.put(entityClass, new Entry(meshes.size(), column.asReadOnly()));
        meshes.add(mesh);
        inherited.clear();
    }

    /** The mesh indices for a chunk of this class, or null if it is not drawn. */
    @Nullable
    MemorySegment indicesFor(Class<?> entityClass) {
        if (!inherited.containsKey(entityClass)) {
            inherited.put(entityClass, nearest(entityClass));
        }
        Entry entry = inherited.get(entityClass);
        return entry == null ? null : entry.column();
    }

    /** As with starting values, a class outranks its parents, and a later parent an earlier one. */
    private @Nullable Entry nearest(Class<?> type) {
        Entry entry = declared.get(type);
        Class<?>[] parents = type.getInterfaces();
        for (int i = parents.length - 1; entry == null && i >= 0; i--) {
            entry = nearest(parents[i]);
        }
        return entry;
    }
}
