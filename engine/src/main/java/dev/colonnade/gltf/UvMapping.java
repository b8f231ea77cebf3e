package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.TextureInfo;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Which texture coordinates a material's base colour texture uses, and the transform that is baked into them. */
record UvMapping(int set, Matrix3x2fc transform) {
    static final String EXTENSION = "KHR_texture_transform";
    static final UvMapping DEFAULT = new UvMapping(0, new Matrix3x2f());

    static final class TransformJson {
        float @Nullable [] offset;
        float @Nullable [] scale;

        @Nullable
        Float rotation;

        @Nullable
        Integer texCoord;
    }

    static UvMapping of(TextureInfo texture, Document document, String texturePlace) {
        int set = requireNonNullElse(texture.getTexCoord(), 0);
        String place = texturePlace + ".extensions." + EXTENSION;
        TransformJson json = document.extension(texture, EXTENSION, TransformJson.class, place)
                .orElse(null);
        if (json == null) {
            return new UvMapping(set, DEFAULT.transform);
        }
        float[] offset = document.numbers(json.offset, place + ".offset", 0, 0);
        float[] scale = document.numbers(json.scale, place + ".scale", 1, 1);
        // The angle is counter-clockwise in an image whose v axis points down.
        float angle = -document.number(json.rotation, place + ".rotation", 0);
        return new UvMapping(
                requireNonNullElse(json.texCoord, set),
                new Matrix3x2f().translate(offset[0], offset[1]).rotate(angle).scale(scale[0], scale[1]));
    }

    /** The transformed coordinates of each vertex, taken as zero if the primitive lacks the set. */
    float[] read(Attributes attributes, int vertices) {
        String name = "TEXCOORD_" + set;
        float[] texCoords = attributes.has(name) ? attributes.read(name, Accessors.Type.VEC2) : new float[2 * vertices];
        Vector2f uv = new Vector2f();
        for (int i = 0; i < texCoords.length; i += 2) {
            transform.transformPosition(texCoords[i], texCoords[i + 1], uv);
            texCoords[i] = uv.x;
            texCoords[i + 1] = uv.y;
        }
        return texCoords;
    }
}
