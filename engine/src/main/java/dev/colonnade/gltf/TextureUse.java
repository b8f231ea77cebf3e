package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import org.jspecify.annotations.Nullable;

/**
 * How a material refers to a texture.
 *
 * @param set the number of the file's {@code TEXCOORD} attribute
 */
record TextureUse(int set, float offsetU, float offsetV, float rotation, float scaleU, float scaleV) {
    static final String EXTENSION = "KHR_texture_transform";

    static final class TransformJson {
        float @Nullable [] offset;
        float @Nullable [] scale;

        @Nullable
        Float rotation;

        @Nullable
        Integer texCoord;
    }

    static TextureUse of(TextureInfo texture, Document document, String texturePlace) {
        String place = texturePlace + ".extensions." + EXTENSION;
        TransformJson json = document.extension(texture, EXTENSION, TransformJson.class, place)
                .orElseGet(TransformJson::new);
        int set = requireNonNullElse(json.texCoord, requireNonNullElse(texture.getTexCoord(), 0));
        float[] offset = document.numbers(json.offset, place + ".offset", 0, 0);
        float[] scale = document.numbers(json.scale, place + ".scale", 1, 1);
        float rotation = document.number(json.rotation, place + ".rotation", 0);
        if (set < 0) {
            throw document.error(texturePlace + ".texCoord", "is negative");
        } else if (!Float.isFinite(offset[0] + offset[1] + rotation + scale[0] + scale[1])) {
            throw document.error(place, "is too large to be finite");
        }
        return new TextureUse(set, offset[0], offset[1], rotation, scale[0], scale[1]);
    }

    TextureMap toMap(Texture texture, int uvSet) {
        return new TextureMap(texture, uvSet, offsetU, offsetV, rotation, scaleU, scaleV);
    }

    /** Where coordinates lie in the image, but for the offset. */
    float[] turned(float[] texCoords) {
        // The angle is counter-clockwise in an image whose v axis points down.
        float cosine = (float) StrictMath.cos(rotation);
        float sine = (float) StrictMath.sin(rotation);
        float[] turned = new float[texCoords.length];
        for (int at = 0; at < turned.length; at += 2) {
            float u = texCoords[at] * scaleU;
            float v = texCoords[at + 1] * scaleV;
            turned[at] = cosine * u + sine * v;
            turned[at + 1] = cosine * v - sine * u;
        }
        return turned;
    }
}
