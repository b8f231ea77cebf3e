package dev.colonnade.mesh;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A metal-rough surface, as glTF defines it. Start with {@link #of}; each {@code with} returns a changed copy. Each map
 * multiplies the values of its name.
 */
public sealed interface Material permits MaterialValues {
    /** What a texture is for. */
    enum Slot {
        /** sRGB, with alpha. */
        BASE_COLOR,
        /** Roughness in green and metallic in blue. */
        METALLIC_ROUGHNESS,
        /** In tangent space, with green towards the top of the image. */
        NORMAL,
        /** In red. */
        OCCLUSION,
        /** sRGB. */
        EMISSIVE
    }

    /** What alpha does. */
    enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** It cuts holes. */
        MASK,
        /** It lets what is behind show through. Such surfaces are sorted, and drawn last. */
        BLEND,
        /** As for blending, but its light is only added to what is behind, like that of a flame. */
        ADDITIVE
    }

    /** A plain, opaque and fairly rough surface of one colour. */
    static Material of(Color color) {
        return new MaterialValues(
                "",
                color,
                1,
                0,
                0.7f,
                Color.BLACK,
                1,
                1,
                AlphaMode.OPAQUE,
                0.5f,
                false,
                false,
                true,
                Map.of(),
                Optional.empty());
    }

    /** What its file calls it, by which it can be overridden, or empty. */
    String name();

    Color baseColor();

    /** From 0 (clear) to 1; what it does depends on {@code alphaMode}. */
    float alpha();

    /** From 0 (a dielectric) to 1 (a metal). */
    float metallic();

    /** From 0 (a mirror) to 1 (matte). */
    float roughness();

    /** The light that it gives off, which may be above 1. It lights nothing else. */
    Color emissive();

    /** Multiplies the slopes of the normal map. */
    float normalScale();

    /** From 0 to 1: how far the occlusion map shades light from the surroundings. */
    float occlusionStrength();

    AlphaMode alphaMode();

    /** The alpha below which a mask has holes. */
    float alphaCutoff();

    /** Whether back faces are drawn too. */
    boolean isDoubleSided();

    /** Whether it shows its base colour whatever the light. */
    boolean isUnlit();

    /** Blended surfaces, lines and points never do. */
    boolean castsShadows();

    Map<Slot, TextureMap> maps();

    /** The game's own changes to the vertices and the surface. */
    Optional<MaterialShader> shader();

    /** The texture of one of its maps. */
    Optional<Texture> texture(Slot slot);

    /** Whether what is behind it shows. */
    boolean isBlended();

    Material withName(String value);

    Material withBaseColor(Color color);

    Material withMetallic(float value);

    Material withRoughness(float value);

    Material withEmissive(Color light);

    Material withAlpha(AlphaMode mode, float value);

    Material withAlphaCutoff(float value);

    Material withNormalScale(float value);

    Material withOcclusionStrength(float value);

    Material withDoubleSided(boolean value);

    Material withUnlit(boolean value);

    Material withCastsShadows(boolean value);

    /** Null removes the slot's map. */
    Material withMap(Slot slot, @Nullable TextureMap map);

    Material withTexture(Slot slot, Texture texture);

    Material withShader(@Nullable MaterialShader own);
}
