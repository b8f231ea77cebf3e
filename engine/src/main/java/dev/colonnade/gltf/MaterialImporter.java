package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.AlphaMode;
import dev.colonnade.mesh.Material.Slot;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts each material once. */
final class MaterialImporter {
    static final String UNLIT = "KHR_materials_unlit";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";

    /** A material, and the texture coordinates that geometry under it needs. */
    record Surface(Material material, UvSets uv) {}

    record Unlit() {}

    record Emission(@Nullable Float emissiveStrength) {}

    private static final Surface DEFAULT =
            new Surface(Material.of(Color.WHITE).withMetallic(1).withRoughness(1), UvSets.DEFAULT);

    private final Document document;
    private final TextureImporter textures;
    private final Map<Integer, Surface> surfaces = new HashMap<>();

    MaterialImporter(Document document, TextureImporter textures) {
        this.document = document;
        this.textures = textures;
    }

    /** The material that the index at {@code referrer} names, or glTF's default if there is no index. */
    Surface surface(@Nullable Integer index, String referrer) {
        return index == null ? DEFAULT : surfaces.computeIfAbsent(index, at -> convert(at, referrer));
    }

    private Surface convert(int index, String referrer) {
        var source = document.get(document.root.getMaterials(), index, referrer);
        String place = "materials[" + index + "]";
        String pbrPlace = place + ".pbrMetallicRoughness";
        var pbr = requireNonNullElseGet(source.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
        var normal = requireNonNullElseGet(source.getNormalTexture(), MaterialNormalTextureInfo::new);
        var occlusion = requireNonNullElseGet(source.getOcclusionTexture(), MaterialOcclusionTextureInfo::new);

        Maps maps = new Maps(place);
        maps.add(Slot.BASE_COLOR, pbr.getBaseColorTexture(), pbrPlace + ".baseColorTexture");
        maps.add(Slot.METALLIC_ROUGHNESS, pbr.getMetallicRoughnessTexture(), pbrPlace + ".metallicRoughnessTexture");
        maps.add(Slot.NORMAL, source.getNormalTexture(), place + ".normalTexture");
        maps.add(Slot.OCCLUSION, source.getOcclusionTexture(), place + ".occlusionTexture");
        maps.add(Slot.EMISSIVE, source.getEmissiveTexture(), place + ".emissiveTexture");
        UvSets uv = UvSets.of(maps.uses);

        float[] color = document.numbers(pbr.getBaseColorFactor(), pbrPlace + ".baseColorFactor", 1, 1, 1, 1);
        float[] glow = document.numbers(source.getEmissiveFactor(), place + ".emissiveFactor", 0, 0, 0);
        String strengthPlace = place + ".extensions." + EMISSIVE_STRENGTH;
        Float given = document.extension(source, EMISSIVE_STRENGTH, Emission.class, strengthPlace)
                .map(Emission::emissiveStrength)
                .orElse(null);
        boolean unlit = document.extension(source, UNLIT, Unlit.class, place + ".extensions." + UNLIT)
                .isPresent();
        // An unlit material's emission is a fallback for viewers that lack the extension.
        float strength = unlit ? 0 : Math.max(0, document.number(given, strengthPlace + ".emissiveStrength", 1));
        Material material = Material.of(new Color(unit(color[0]), unit(color[1]), unit(color[2])))
                .withName(requireNonNullElse(source.getName(), ""))
                .withAlpha(alphaMode(source.getAlphaMode(), place + ".alphaMode"), unit(color[3]))
                .withMetallic(unit(document.number(pbr.getMetallicFactor(), pbrPlace + ".metallicFactor", 1)))
                .withRoughness(unit(document.number(pbr.getRoughnessFactor(), pbrPlace + ".roughnessFactor", 1)))
                .withEmissive(new Color(strength * unit(glow[0]), strength * unit(glow[1]), strength * unit(glow[2])))
                .withNormalScale(document.number(normal.getScale(), place + ".normalTexture.scale", 1))
                .withOcclusionStrength(
                        unit(document.number(occlusion.getStrength(), place + ".occlusionTexture.strength", 1)))
                // Any cutoff above 1 leaves nothing.
                .withAlphaCutoff(
                        Math.clamp(document.number(source.getAlphaCutoff(), place + ".alphaCutoff", 0.5f), 0f, 2f))
                .withDoubleSided(Boolean.TRUE.equals(source.isDoubleSided()))
                .withUnlit(unlit);
        for (var map : maps.on(uv).entrySet()) {
            material = material.withMap(map.getKey(), map.getValue());
        }
        return new Surface(material, uv);
    }

    private AlphaMode alphaMode(@Nullable String name, String place) {
        return switch (requireNonNullElse(name, "OPAQUE")) {
            case "OPAQUE" -> AlphaMode.OPAQUE;
            case "MASK" -> AlphaMode.MASK;
            case "BLEND" -> AlphaMode.BLEND;
            default -> throw document.error(place, "'" + name + "' is not OPAQUE, MASK or BLEND");
        };
    }

    private static float unit(float factor) {
        return Math.clamp(factor, 0f, 1f);
    }

    /** The textures of one material. */
    private final class Maps {
        final Map<Slot, TextureUse> uses = new EnumMap<>(Slot.class);
        private final Map<Slot, Texture> images = new EnumMap<>(Slot.class);
        private final String materialPlace;

        Maps(String materialPlace) {
            this.materialPlace = materialPlace;
        }

        void add(Slot slot, @Nullable TextureInfo info, String place) {
            if (info != null) {
                TextureUse use = TextureUse.of(info, document, place);
                boolean isColor = slot == Slot.BASE_COLOR || slot == Slot.EMISSIVE;
                textures.texture(info.getIndex(), place + ".index")
                        .or(() -> isColor ? Optional.of(textures.placeholder()) : Optional.empty())
                        .ifPresent(texture -> {
                            uses.put(slot, use);
                            images.put(slot, texture);
                        });
            }
        }

        Map<Slot, TextureMap> on(UvSets uv) {
            Map<Slot, TextureMap> maps = new EnumMap<>(Slot.class);
            uses.forEach((slot, use) -> {
                int set = uv.placeOf(use.set());
                if (set < 0) {
                    document.warn(
                            materialPlace,
                            "has maps on over two UV sets, so those on TEXCOORD_" + use.set() + " are left out");
                } else {
                    maps.put(slot, use.toMap(Objects.requireNonNull(images.get(slot)), set));
                }
            });
            return maps;
        }
    }
}
