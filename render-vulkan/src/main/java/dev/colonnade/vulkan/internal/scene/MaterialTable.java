package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import java.util.List;
import dev.colonnade.mesh.Material;
import org.jspecify.annotations.Nullable;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.mesh.TextureMap;
/** The numbers of each part's material, as {@code material.glsl} declares them. */
final class MaterialTable {
    private static final int MATERIAL_BYTES = 48 + 32 * Material.Slot.values().length;

    final StreamBuffer stream;
    private final StructWriter writer = new StructWriter();

    MaterialTable(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    void write(List<GpuPart> parts) {
        writer.start(stream.rewrite((long) parts.size() * MATERIAL_BYTES));
        for (int i = 0; i < parts.size(); i++) {
            Material material = parts.get(i).material().values();
            writer.seek((long) i * MATERIAL_BYTES);
            writer.putColor(material.baseColor(), 1).putFloat(material.alpha());
            writer.putColor(material.emissive(), 1).putFloat(material.alphaCutoff());
            writer.putFloat(material.metallic()).putFloat(material.roughness());
            writer.putFloat(material.normalScale()).putFloat(material.occlusionStrength());
            for (Material.Slot slot : Material.Slot.values()) {
                put(material.maps().get(slot));
            }
        }
    }

    private void put(@Nullable TextureMap map) {
        if (map == null) {
            writer.skip(32);
            return;
        }
        float cos = (float) Math.cos(map.rotation());
        float sin = (float) Math.sin(map.rotation());
        writer.putFloat(cos * map.scaleU()).putFloat(-sin * map.scaleU());
        writer.putFloat(sin * map.scaleV()).putFloat(cos * map.scaleV());
        writer.putFloat(map.offsetU()).putFloat(map.offsetV()).putInt(map.uvSet()).align();
    }
}
