package dev.colonnade.mesh;

import org.jspecify.annotations.Nullable;

/**
 * A metal-rough surface, as glTF defines it.
 *
 * @param baseColorTexture an sRGB image that multiplies {@code baseColor}, or null
 * @param metallic from 0 (a dielectric) to 1 (a metal)
 * @param roughness from 0 (a mirror) to 1 (matte)
 * @param doubleSided whether back faces are drawn too
 */
public record Material(
        Color baseColor, @Nullable Texture baseColorTexture, float metallic, float roughness, boolean doubleSided) {

    public Material {
        if (!(metallic >= 0 && metallic <= 1 && roughness >= 0 && roughness <= 1)) {
            throw new IllegalArgumentException(
                    "Metallic and roughness must be from 0 to 1, not " + metallic + " and " + roughness);
        }
    }

    /** A plain, fairly rough surface of one colour. */
    public static Material of(Color color) {
        return new Material(color, null, 0, 0.7f, false);
    }

    public Material withBaseColor(Color color) {
        return new Material(color, baseColorTexture, metallic, roughness, doubleSided);
    }

    public Material withMetallic(float value) {
        return new Material(baseColor, baseColorTexture, value, roughness, doubleSided);
    }

    public Material withRoughness(float value) {
        return new Material(baseColor, baseColorTexture, metallic, value, doubleSided);
    }
}
