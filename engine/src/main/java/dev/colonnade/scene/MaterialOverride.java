package dev.colonnade.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.AlphaMode;
import org.jspecify.annotations.Nullable;

/**
 * What one of an entity's {@link MaterialOverrides} changes. Start with {@link #NONE}. What is null stays as it is, and so do the
 * material's textures, which multiply these values.
 *
 * @param color the base colour
 * @param metallic from 0 to 1; and so for {@code roughness} and {@code alpha}
 * @param alpha below 1, it makes an opaque material a blended one
 */
public record MaterialOverride(
        @Nullable Color color,
        @Nullable Color emissive,
        @Nullable Float metallic,
        @Nullable Float roughness,
        @Nullable Float alpha) {
    public static final MaterialOverride NONE = new MaterialOverride(null, null, null, null, null);

    public MaterialOverride {
        checkShare("metallic", metallic);
        checkShare("roughness", roughness);
        checkShare("alpha", alpha);
    }

    public MaterialOverride withColor(Color value) {
        return new MaterialOverride(value, emissive, metallic, roughness, alpha);
    }

    public MaterialOverride withEmissive(Color light) {
        return new MaterialOverride(color, light, metallic, roughness, alpha);
    }

    public MaterialOverride withMetallic(float value) {
        return new MaterialOverride(color, emissive, value, roughness, alpha);
    }

    public MaterialOverride withRoughness(float value) {
        return new MaterialOverride(color, emissive, metallic, value, alpha);
    }

    public MaterialOverride withAlpha(float value) {
        return new MaterialOverride(color, emissive, metallic, roughness, value);
    }

    Material applyTo(Material material) {
        Material changed = material.withBaseColor(color == null ? material.baseColor() : color)
                .withEmissive(emissive == null ? material.emissive() : emissive)
                .withMetallic(metallic == null ? material.metallic() : metallic)
                .withRoughness(roughness == null ? material.roughness() : roughness);
        if (alpha == null) {
            return changed;
        }
        AlphaMode mode = material.alphaMode();
        return changed.withAlpha(mode == AlphaMode.OPAQUE && alpha < 1 ? AlphaMode.BLEND : mode, alpha);
    }

    private static void checkShare(String name, @Nullable Float value) {
        if (value != null && !(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("A material's " + name + " must be from 0 to 1, not " + value);
        }
    }
}
