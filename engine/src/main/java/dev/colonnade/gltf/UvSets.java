package dev.colonnade.gltf;

import dev.colonnade.mesh.Material;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a material needs of the geometry under it.
 *
 * @param first the file's set of texture coordinates that becomes the geometry's first
 * @param second the one that becomes its second
 * @param normalMap what tangents must follow, or null if none are needed
 */
record UvSets(int first, int second, @Nullable TextureUse normalMap) {
    static final UvSets DEFAULT = new UvSets(0, 1, null);

    /** Keeps the first two sets that the maps use. Sets 0 and 1 keep their places, and higher ones take those that are free. */
    static UvSets of(Map<Material.Slot, TextureUse> maps) {
        List<Integer> used =
                maps.values().stream().map(TextureUse::set).distinct().limit(2).toList();
        Iterator<Integer> higher = used.stream().filter(set -> set > 1).iterator();
        int first = used.contains(0) || !higher.hasNext() ? 0 : higher.next();
        int second = higher.hasNext() ? higher.next() : 1;
        TextureUse normalMap = maps.get(Material.Slot.NORMAL);
        return new UvSets(first, second, normalMap != null && used.contains(normalMap.set()) ? normalMap : null);
    }

    /** 0 or 1, or -1 for a set of the file that is not kept. */
    int placeOf(int set) {
        return List.of(first, second).indexOf(set);
    }
}
