package dev.colonnade.mesh;

import dev.colonnade.mesh.Material.AlphaMode;
import dev.colonnade.mesh.Material.Slot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Out of sight, so that {@link Material} can gain values. */
record MaterialValues(
        String name,
        Color baseColor,
        float alpha,
        float metallic,
        float roughness,
        Color emissive,
        float normalScale,
        float occlusionStrength,
        AlphaMode alphaMode,
        float alphaCutoff,
        boolean isDoubleSided,
        boolean isUnlit,
        boolean castsShadows,
        Map<Slot, TextureMap> maps,
        Optional<MaterialShader> shader)
        implements Material {
    MaterialValues {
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

    @Override
    public Optional<Texture> texture(Slot slot) {
        return Optional.ofNullable(maps.get(slot)).map(TextureMap::texture);
    }

    @Override
    public boolean isBlended() {
        return alphaMode == AlphaMode.BLEND || alphaMode == AlphaMode.ADDITIVE;
    }

    @Override
    public Material withName(String value) {
        return with(draft -> draft.name = value);
    }

    @Override
    public Material withBaseColor(Color color) {
        return with(draft -> draft.baseColor = color);
    }

    @Override
    public Material withMetallic(float value) {
        return with(draft -> draft.metallic = value);
    }

    @Override
    public Material withRoughness(float value) {
        return with(draft -> draft.roughness = value);
    }

    @Override
    public Material withEmissive(Color light) {
        return with(draft -> draft.emissive = light);
    }

    @Override
    public Material withAlpha(AlphaMode mode, float value) {
        return with(draft -> {
            draft.alphaMode = mode;
            draft.alpha = value;
        });
    }

    @Override
    public Material withAlphaCutoff(float value) {
        return with(draft -> draft.alphaCutoff = value);
    }

    @Override
    public Material withNormalScale(float value) {
        return with(draft -> draft.normalScale = value);
    }

    @Override
    public Material withOcclusionStrength(float value) {
        return with(draft -> draft.occlusionStrength = value);
    }

    @Override
    public Material withDoubleSided(boolean value) {
        return with(draft -> draft.isDoubleSided = value);
    }

    @Override
    public Material withUnlit(boolean value) {
        return with(draft -> draft.isUnlit = value);
    }

    @Override
    public Material withCastsShadows(boolean value) {
        return with(draft -> draft.castsShadows = value);
    }

    @Override
    public Material withMap(Slot slot, @Nullable TextureMap map) {
        return with(draft -> draft.maps.compute(slot, (_, _) -> map));
    }

    @Override
    public Material withTexture(Slot slot, Texture texture) {
        return withMap(slot, TextureMap.of(texture));
    }

    @Override
    public Material withShader(@Nullable MaterialShader own) {
        return with(draft -> draft.shader = Optional.ofNullable(own));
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
        String name = name();
        Color baseColor = baseColor();
        float alpha = alpha();
        float metallic = metallic();
        float roughness = roughness();
        Color emissive = emissive();
        float normalScale = normalScale();
        float occlusionStrength = occlusionStrength();
        AlphaMode alphaMode = alphaMode();
        float alphaCutoff = alphaCutoff();
        boolean isDoubleSided = isDoubleSided();
        boolean isUnlit = isUnlit();
        boolean castsShadows = castsShadows();
        final Map<Slot, TextureMap> maps = new HashMap<>(maps());
        Optional<MaterialShader> shader = shader();

        Material build() {
            return new MaterialValues(
                    name,
                    baseColor,
                    alpha,
                    metallic,
                    roughness,
                    emissive,
                    normalScale,
                    occlusionStrength,
                    alphaMode,
                    alphaCutoff,
                    isDoubleSided,
                    isUnlit,
                    castsShadows,
                    maps,
                    shader);
        }
    }
}
