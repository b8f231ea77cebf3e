package dev.colonnade.level;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.mesh.Color;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a level's {@code lights}. It overrides the scene's lights of that name, or creates a light if there are
 * none. What the file leaves out is null.
 *
 * @param source where the entry is written
 */
public record LightConfig(
        String name,
        SourcePosition source,
        @Nullable Type type,
        @Nullable Float intensity,
        @Nullable Color diffuse,
        @Nullable Color specular,
        @Nullable Color groundColor,
        @Nullable Vector3fc position,
        @Nullable Vector3fc direction) {

    /** The kinds of light that a level can create. */
    public enum Type {
        HEMISPHERIC,
        DIRECTIONAL,
        POINT
    }
}
