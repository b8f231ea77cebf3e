package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts each material once. */
final class MaterialImporter {
    /** A material, and the texture coordinates that geometry under it needs. */
    record Surface(Material material, UvMapping uv) {}

    private static final Surface DEFAULT = new Surface(new Material(Color.WHITE, null, 1, 1, false), UvMapping.DEFAULT);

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
        String place = "materials[" + index + "].pbrMetallicRoughness";
        MaterialPbrMetallicRoughness pbr =
                requireNonNullElse(source.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
        float[] color = document.numbers(pbr.getBaseColorFactor(), place + ".baseColorFactor", 1, 1, 1, 1);
        TextureInfo texture = pbr.getBaseColorTexture();
        Material material = new Material(
                new Color(unit(color[0]), unit(color[1]), unit(color[2])),
                texture == null ? null : textures.texture(texture.getIndex(), place + ".baseColorTexture.index"),
                unit(document.number(pbr.getMetallicFactor(), place + ".metallicFactor", 1)),
                unit(document.number(pbr.getRoughnessFactor(), place + ".roughnessFactor", 1)),
                Boolean.TRUE.equals(source.isDoubleSided()));
        return new Surface(
                material,
                texture == null ? UvMapping.DEFAULT : UvMapping.of(texture, document, place + ".baseColorTexture"));
    }

    private static float unit(float factor) {
        return Math.clamp(factor, 0f, 1f);
    }
}
