package dev.colonnade.vulkan.internal.asset;

import static dev.colonnade.vulkan.internal.memory.StructWriter.UNIFORM_GAP_BYTES;

import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.TextureMap;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.lang.foreign.MemorySegment;

/** The numbers of a material, as {@code material.glsl} declares them. */
final class MaterialWords {
    private static final int MAP_BYTES = 32;

    static final int SIZE_BYTES = UNIFORM_GAP_BYTES + 48 + MAP_BYTES * Material.Slot.values().length;

    private MaterialWords() {}

    static void write(Material material, MemorySegment target) {
        StructWriter writer = new StructWriter().start(target).skip(UNIFORM_GAP_BYTES);
        writer.putColor(material.baseColor(), 1).putFloat(material.alpha());
        writer.putColor(material.emissive(), 1).putFloat(material.alphaCutoff());
        writer.putFloat(material.metallic()).putFloat(material.roughness());
        writer.putFloat(material.normalScale()).putFloat(material.occlusionStrength());
        for (Material.Slot slot : Material.Slot.values()) {
            TextureMap map = material.maps().get(slot);
            if (map == null) {
                writer.skip(MAP_BYTES);
            } else {
                put(map, writer);
            }
        }
    }

    private static void put(TextureMap map, StructWriter writer) {
        float cos = (float) Math.cos(map.rotation());
        float sin = (float) Math.sin(map.rotation());
        writer.putFloat(cos * map.scaleU()).putFloat(-sin * map.scaleU());
        writer.putFloat(sin * map.scaleV()).putFloat(cos * map.scaleV());
        writer.putFloat(map.offsetU())
                .putFloat(map.offsetV())
                .putInt(map.uvSet())
                .align();
    }
}
