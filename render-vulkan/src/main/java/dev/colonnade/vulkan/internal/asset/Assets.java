package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.Pixels;
import dev.colonnade.vulkan.internal.memory.Uploader;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.List;

/** Uploads each geometry and texture once, however many meshes share it. */
public final class Assets {
    private static final int WHITE = 0xFFFFFFFF;

    private final Gpu gpu;
    private final Uploader uploader;
    private final Samplers samplers;
    private final SetLayout textureLayout;
    private final GpuTexture white;
    private final Residents<Geometry, GpuGeometry> geometries;
    private final Residents<Texture, GpuTexture> textures;

    public Assets(Scope scope, Gpu gpu, Uploader uploader, Samplers samplers) {
        this.gpu = gpu;
        this.uploader = uploader;
        this.samplers = samplers;
        textureLayout = new SetLayout(scope, gpu.device(), List.of(Access.FRAGMENT_SAMPLE));
        long sampler = samplers.get(Texture.Sampling.DEFAULT);
        white = scope.own(new GpuTexture(gpu, uploader, textureLayout, ImageDecoder.solid(WHITE), sampler));
        geometries = scope.own(new Residents<>(geometry -> new GpuGeometry(gpu, uploader, geometry)));
        textures = scope.own(new Residents<>(this::upload));
    }

    /** The layout of every {@link GpuTexture#set()}. */
    public SetLayout textureLayout() {
        return textureLayout;
    }

    /** The mesh's parts that have triangles, uploaded if they are new. */
    public List<GpuPart> partsOf(Mesh mesh) {
        return mesh.parts().stream()
                .filter(part -> part.geometry().triangleCount() > 0)
                .map(this::resolve)
                .toList();
    }

    /** Frees whatever {@link #partsOf} has not been asked for since the last call. */
    public void freeUnused() {
        geometries.sweep();
        textures.sweep();
    }

    private GpuPart resolve(Mesh.Part part) {
        Texture texture = part.material().baseColorTexture();
        return new GpuPart(
                geometries.get(part.geometry()), part.material(), texture == null ? white : textures.get(texture));
    }

    private GpuTexture upload(Texture texture) {
        try (Scope pixels = new Scope()) {
            List<Pixels> levels =
                    ImageDecoder.decode(pixels, texture, gpu.limits().imageSize());
            return new GpuTexture(gpu, uploader, textureLayout, levels, samplers.get(texture.sampling()));
        }
    }
}
