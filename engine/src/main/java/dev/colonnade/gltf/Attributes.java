package dev.colonnade.gltf;

import java.util.Map;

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

    /** Adds a morph target's displacements to {@code values}, if it has this attribute. */
    void addTo(float[] values, String name, float weight) {
        if (has(name)) {
            float[] displacements = read(name, Accessors.Type.VEC3);
            for (int i = 0; i < values.length; i++) {
                values[i] += weight * displacements[i];
            }
        }
    }
}
