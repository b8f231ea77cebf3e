package dev.colonnade.mesh;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A metal-rough surface, as glTF defines it. Start with {@link #of}; each {@code with} returns a changed copy. Each map
 * multiplies the values of its name.
 *
 * @param alpha from 0 (clear) to 1; what it does depends on {@code alphaMode}
 * @param metallic from 0 (a dielectric) to 1 (a metal)
 * @param roughness from 0 (a mirror) to 1 (matte)
 * @param emissive the light that it gives off, which may be above 1. It lights nothing else.
 * @param normalScale multiplies the slopes of the normal map
 * @param occlusionStrength from 0 to 1: how far the occlusion map shades light from the surroundings
 * @param alphaCutoff the alpha below which a mask has holes
 * @param doubleSided whether back faces are drawn too
 * @param unlit whether it shows its base colour whatever the light
 * @param castsShadows blended surfaces, lines and points never do
 * @param shader the game's own changes to the vertices and the surface, or null
 */
public record Material(
        Color baseColor,
        float alpha,
        float metallic,
        float roughness,
        Color emissive,
        float normalScale,
        float occlusionStrength,
        AlphaMode alphaMode,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        boolean castsShadows,
        Map<Slot, TextureMap> maps,
        @Nullable MaterialShader shader) {
    /** What a texture is for. */
    public enum Slot {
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
    public enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** It cuts holes. */
        MASK,
        /** It lets what is behind show through. Such surfaces are sorted, and drawn last. */
        BLEND,
        /** As for blending, but its light is only added to what is behind, like that of a flame. */
        ADD
    }

    public Material {
        if (!(isShare(metallic) && isShare(roughness))) {
            throw new IllegalArgumentException(
                    "Metallic and roughness must be from 0 to 1, not " + metallic + " and " + roughness);
        } else if (!(isShare(alpha) && isShare(occlusionStrength))) {
            throw new IllegalArgumentException(
                    "Alpha and occlusion strength must be from 0 to 1, not " + alpha + " and " + occlusionStrength);
        } else if (!Float.isFinite(normalScale + alphaCutoff)) {
            throw new IllegalArgumentException(
                    "The normal scale and alpha cutoff must be finite, not " + normalScale + " and " + alphaCutoff);
        }
        maps = Map.copyOf(maps);
    }

    /** A plain, opaque and fairly rough surface of one colour. */
    public static Material of(Color color) {
        return new Material(
                color, 1, 0, 0.7f, Color.BLACK, 1, 1, AlphaMode.OPAQUE, 0.5f, false, false, true, Map.of(), null);
    }

    /** The texture of one of its maps. */
    public Optional<Texture> texture(Slot slot) {
        return Optional.ofNullable(maps.get(slot)).map(TextureMap::texture);
    }

    /** Whether what is behind it shows. */
    public boolean isBlended() {
        return alphaMode == AlphaMode.BLEND || alphaMode == AlphaMode.ADD;
    }

    public Material withBaseColor(Color color) {
        return with(draft -> draft.baseColor = color);
    }

    public Material withMetallic(float value) {
        return with(draft -> draft.metallic = value);
    }

    public Material withRoughness(float value) {
        return with(draft -> draft.roughness = value);
    }

    public Material withEmissive(Color light) {
        return with(draft -> draft.emissive = light);
    }

    public Material withAlpha(AlphaMode mode, float value) {
        return with(draft -> {
            draft.alphaMode = mode;
            draft.alpha = value;
        });
    }

    public Material withAlphaCutoff(float value) {
        return with(draft -> draft.alphaCutoff = value);
    }

    public Material withNormalScale(float value) {
        return with(draft -> draft.normalScale = value);
    }

    public Material withOcclusionStrength(float value) {
        return with(draft -> draft.occlusionStrength = value);
    }

    public Material withDoubleSided(boolean value) {
        return with(draft -> draft.doubleSided = value);
    }

    public Material withUnlit(boolean value) {
        return with(draft -> draft.unlit = value);
    }

    public Material withCastsShadows(boolean value) {
        return with(draft -> draft.castsShadows = value);
    }

    /** Null removes the slot's map. */
    public Material withMap(Slot slot, @Nullable TextureMap map) {
        return with(draft -> draft.maps.compute(slot, (_, _) -> map));
    }

    public Material withTexture(Slot slot, Texture texture) {
        return withMap(slot, TextureMap.of(texture));
    }

    public Material withShader(@Nullable MaterialShader own) {
        return with(draft -> draft.shader = own);
    }

    private static boolean isShare(float value) {
        return value >= 0 && value <= 1;
    }

    private Material with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.build();
    }

    private final class Draft {
        Color baseColor = baseColor();
        float alpha = alpha();
        float metallic = metallic();
        float roughness = roughness();
        Color emissive = emissive();
        float normalScale = normalScale();
        float occlusionStrength = occlusionStrength();
        AlphaMode alphaMode = alphaMode();
        float alphaCutoff = alphaCutoff();
        boolean doubleSided = doubleSided();
        boolean unlit = unlit();
        boolean castsShadows = castsShadows();
        final Map<Slot, TextureMap> maps = new HashMap<>(maps());

        @Nullable
        MaterialShader shader = shader();

        Material build() {
            return new Material(
                    baseColor,
                    alpha,
                    metallic,
                    roughness,
                    emissive,
                    normalScale,
                    occlusionStrength,
                    alphaMode,
                    alphaCutoff,
                    doubleSided,
                    unlit,
                    castsShadows,
                    maps,
                    shader);
        }
    }
}
