package dev.colonnade.gltf;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The attributes of a primitive or of a morph target, read for the vertices that the primitive uses. */
final class Attributes {
    private final Accessors accessors;
    private final Map<String, Integer> byName;
    private final int[] used;
    private final String place;

    Attributes(Accessors accessors, Map<String, Integer> byName, int[] used, String place) {
        this.accessors = accessors;
        this.byName = byName;
        this.used = used;
        this.place = place;
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    float[] read(String name, Accessors.Type type) {
        return accessors.open(byName.get(name), type, place + "." + name).gather(used);
    }

    /** Null if there is no such set. */
    float @Nullable [] texCoords(int set) {
        return has("TEXCOORD_" + set) ? read("TEXCOORD_" + set, Accessors.Type.VEC2) : null;
    }

    /** With an alpha of 1 where the file gives none. */
    float[] colors(String name) {
        boolean opaque = accessors.isOfType(byName.get(name), Accessors.Type.VEC3, place + "." + name);
        float[] given = read(name, opaque ? Accessors.Type.VEC3 : Accessors.Type.VEC4);
        float[] colors = new float[4 * used.length];
        for (int at = 0; at < colors.length; at++) {
            colors[at] = opaque && at % 4 == 3 ? 1 : Math.clamp(given[opaque ? at - at / 4 : at], 0f, 1f);
        }
        return colors;
    }

    /** Adds a morph target's displacements to the first three values of each vertex, if both have this attribute. */
    void addTo(float @Nullable [] values, String name, float weight) {
        if (values != null && has(name)) {
            float[] displacements = read(name, Accessors.Type.VEC3);
            for (int i = 0; i < displacements.length; i++) {
                values[i / 3 * (values.length / used.length) + i % 3] += weight * displacements[i];
            }
        }
    }
}
