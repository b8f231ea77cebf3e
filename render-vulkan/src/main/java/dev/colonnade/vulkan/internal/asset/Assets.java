package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Uploads each geometry, texture and material once, however many share it. Each lasts while a scope that asked for it is open. */
public final class Assets {
    private final RenderContext context;
    private final Residents<Geometry, GpuGeometry> geometries;
    private final List<Residents<Texture, GpuTexture>> textures;
    private final Map<GpuTexture.Use, Residents<Texture, GpuTexture>> texturesByUse =
            new EnumMap<>(GpuTexture.Use.class);
    private final Residents<Uniforms, GpuUniforms> uniforms;
    private final Residents<Material, GpuMaterial> materials;
    private final Texture white = Texture.ofPixels("white", 1, 1, Texture.Sampling.PLAIN);

    public Assets(RenderContext context) {
        this.context = context;
        white.setPixels(0, 0, 1, 1, new int[] {0xFFFFFFFF});
        geometries = new Residents<>(geometry -> new GpuGeometry(context, geometry));
        for (GpuTexture.Use use : GpuTexture.Use.values()) {
            texturesByUse.put(use, new Residents<>(texture -> new GpuTexture(context, texture, use)));
        }
        textures = List.copyOf(texturesByUse.values());
        uniforms = new Residents<>(values -> new GpuUniforms(context, this, values));
        materials = new Residents<>(material -> new GpuMaterial(context, this, material));
    }

    /** Those of the parts that have anything to draw. */
    List<GpuPart> parts(Scope holder, List<Mesh.Part> parts) {
        return parts.stream()
                .filter(part -> part.geometry().indices().hasRemaining())
                .map(part -> new GpuPart(
                        geometries.get(holder, part.geometry()),
                        material(holder, part.material()),
                        null,
                        GpuPart.Motion.STILL,
                        null))
                .toList();
    }

    GpuMaterial material(Scope holder, Material material) {
        return materials.get(holder, material);
    }

    public GpuTexture texture(Scope holder, Texture texture, GpuTexture.Use use) {
        // A view draws into one image, whoever reads it.
        GpuTexture.Use kept = texture.source() == Texture.Source.VIEW ? GpuTexture.Use.COLOR : use;
        return Objects.requireNonNull(texturesByUse.get(kept)).get(holder, texture);
    }

    public GpuUniforms uniforms(Scope holder, Uniforms values) {
        return uniforms.get(holder, values);
    }

    /** Uploads what the game has changed, and returns whether any geometry has. */
    public boolean refresh() {
        for (int i = 0; i < textures.size(); i++) {
            textures.get(i).refresh();
        }
        uniforms.refresh();
        return geometries.refresh();
    }

    /** What is bound where a shader declares a texture and has none. */
    Binding blank(Scope holder) {
        return texture(holder, white, GpuTexture.Use.DATA).binding();
    }

    /** A descriptor set that never changes. The holder must be closed only once no frame uses it. */
    DescriptorSet bind(Scope holder, List<Binding> bindings) {
        SetLayout layout = context.pipelines()
                .setLayout(bindings.stream().map(Binding::access).toList());
        DescriptorSet set = new DescriptorSet(holder, context.gpu().device(), layout, bindings);
        set.update();
        return set;
    }
}
