package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.Sphere;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The frame's meshes and all their parts in one list. Shaders see each mesh's bounds and range of parts
 * ({@code meshes.glsl}), and each part's index count. The table is rebuilt only when the frame's list changes.
 */
public final class MeshTable {
    private static final int MESH_BYTES = 32;

    final StreamBuffer meshStream;
    final StreamBuffer indexCountStream;

    private final Gpu gpu;
    private final Assets assets;
    private final StructWriter writer = new StructWriter();
    private List<Mesh> meshes = List.of();
    private List<GpuPart> parts = List.of();

    MeshTable(Scope scope, Gpu gpu, Assets assets) {
        this.gpu = gpu;
        this.assets = assets;
        meshStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        indexCountStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    public GpuBuffer buffer() {
        return meshStream.buffer();
    }

    public GpuBuffer indexCounts() {
        return indexCountStream.buffer();
    }

    public int count() {
        return meshes.size();
    }

    /** The parts of all meshes, mesh by mesh. */
    public List<GpuPart> parts() {
        return parts;
    }

    void update(List<Mesh> listed) {
        if (!isCurrent(listed)) {
            rebuild(List.copyOf(listed));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by value would walk every part, every frame.
    private boolean isCurrent(List<Mesh> listed) {
        if (listed.size() != meshes.size()) {
            return false;
        }
        for (int i = 0; i < listed.size(); i++) {
            if (listed.get(i) != meshes.get(i)) {
                return false;
            }
        }
        return true;
    }

    private void rebuild(List<Mesh> listed) {
        gpu.checkLimit(listed.size(), gpu.limits().workGroups(), "meshes");
        // If an upload fails, the table is left empty and the next frame tries again.
        meshes = List.of();
        parts = List.of();
        List<List<GpuPart>> partsByMesh = listed.stream().map(assets::partsOf).toList();
        assets.freeUnused();

        List<GpuPart> allParts = new ArrayList<>();
        writer.start(meshStream.rewrite((long) listed.size() * MESH_BYTES));
        for (List<GpuPart> ofMesh : partsByMesh) {
            Sphere bounds = Sphere.around(
                    ofMesh.stream().map(part -> part.geometry().bounds()).toList());
            writer.putVec3(bounds.center()).putFloat(bounds.radius());
            writer.putInt(allParts.size()).putInt(ofMesh.size()).align();
            allParts.addAll(ofMesh);
        }
        writer.start(indexCountStream.rewrite((long) allParts.size() * Integer.BYTES));
        allParts.forEach(part -> writer.putInt(part.geometry().indexCount()));
        meshes = listed;
        parts = allParts;
    }
}
