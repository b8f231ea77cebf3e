package dev.colonnade.gltf;

import java.nio.FloatBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The attributes of a primitive or of a morph target, read for the vertices that the primitive uses. */
final class Attributes {
    private final Accessors accessors;
    private final Map<String, Integer> byName;
    private final int[] used;
    private final String place;

    /** For each vertex, its place in {@code used}; null while none has been copied. */
    private int @Nullable [] sources;

    Attributes(Accessors accessors, Map<String, Integer> byName, int[] used, String place) {
        this.accessors = accessors;
        this.byName = byName;
        this.used = used;
        this.place = place;
    }

    /** The same attributes, for copies of those vertices. */
    Attributes copied(int[] from) {
        Attributes copy = new Attributes(accessors, byName, used, place);
        copy.sources = from;
        return copy;
    }

    int count() {
        return sources == null ? used.length : sources.length;
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    float[] read(String name, Accessors.Type type) {
        Elements elements = accessors.open(byName.get(name), type, place + "." + name);
        float[] values = elements.gather(used);
        return sources == null ? values : Vertices.gather(values, elements.width(), sources);
    }

    /** Null if there is no such set. */
    float @Nullable [] texCoords(int set) {
        return has("TEXCOORD_" + set) ? read("TEXCOORD_" + set, Accessors.Type.VEC2) : null;
    }

    /** With an alpha of 1 where the file gives none. */
    float[] colors(String name) {
        boolean opaque = accessors.isOfType(byName.get(name), Accessors.Type.VEC3, place + "." + name);
        float[] given = read(name, opaque ? Accessors.Type.VEC3 : Accessors.Type.VEC4);
        float[] colors = new float[4 * count()];
        for (int at = 0; at < colors.length; at++) {
            colors[at] = opaque && at % 4 == 3 ? 1 : Math.clamp(given[opaque ? at - at / 4 : at], 0f, 1f);
        }
        return colors;
    }

    /** A morph target's displacements, or none if it leaves this attribute alone. */
    FloatBuffer displacements(String name) {
        return FloatBuffer.wrap(has(name) ? read(name, Accessors.Type.VEC3) : new float[0]);
    }
}
