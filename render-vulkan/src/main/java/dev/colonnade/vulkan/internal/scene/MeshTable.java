package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.ShaderStruct;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.Sphere;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The frame's meshes as <em>levels</em>, and all their parts in one list. The nearest level of each mesh has that mesh's
 * index, and the coarser ones come after all those. Shaders see each level's bounds and range of parts ({@code meshes.glsl}).
 * The table is rebuilt only when the frame's list changes.
 */
public final class MeshTable {
    private static final int LEVEL_BYTES = 48;

    /**
     * One level of detail of a mesh.
     *
     * @param limit where it takes over
     * @param firstDetail the index of its mesh's first coarser level
     */
    public record Level(Mesh mesh, List<GpuPart> parts, int firstPart, float limit, int firstDetail) {}

    final StreamBuffer levelStream;
    final StreamBuffer indexCountStream;

    private final Gpu gpu;
    private final Assets assets;
    private final StructWriter writer = new StructWriter();
    private Scope held = new Scope();
    private List<Mesh> meshes = List.of();
    private List<Level> levels = List.of();
    private List<GpuPart> parts = List.of();
    private List<ShaderStruct> shaderFeeds = List.of();
    private Mesh.Occlusion mostCostly = Mesh.Occlusion.NONE;
    private long revision;

    MeshTable(Scope scope, Gpu gpu, Assets assets) {
        this.gpu = gpu;
        this.assets = assets;
        levelStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        indexCountStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);

        scope.onClose(() -> held.close());
    }

    public GpuBuffer buffer() {
        return levelStream.buffer();
    }

    public GpuBuffer indexCounts() {
        return indexCountStream.buffer();
    }

    public int meshCount() {
        return meshes.size();
    }

    public List<Level> levels() {
        return levels;
    }

    /** The parts of all levels, level by level. */
    public List<GpuPart> parts() {
        return parts;
    }

    /** Optimistic if any mesh is, else strict if any is. */
    public Mesh.Occlusion occlusion() {
        return mostCostly;
    }

    /** Rises whenever the parts are replaced. */
    public long revision() {
        return revision;
    }

    List<ShaderStruct> shaderFeeds() {
        return shaderFeeds;
    }

    void update(List<Mesh> listed, boolean deviceIsStale) {
        boolean reshaped = assets.refresh();
        if (deviceIsStale || !isCurrent(listed)) {
            rebuild(List.copyOf(listed));
        } else if (reshaped) {
            writeLevels();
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
        gpu.checkLimit(
                listed.stream().mapToLong(mesh -> 1 + mesh.details().size()).sum(),
                gpu.limits().workGroups(),
                "meshes");
        // What the old list holds is let go only once the new one holds its own, so that nothing is uploaded twice.
        Scope former = held;
        held = new Scope();
        try (former) {
            levels = upload(listed);
        } catch (RuntimeException e) {
            // Half a list that did not fit must not crowd out the next.
            held.close();
            throw e;
        }
        meshes = listed;
        parts = levels.stream().flatMap(level -> level.parts().stream()).toList();
        revision++;
        shaderFeeds = parts.stream()
                .flatMap(part -> Stream.ofNullable(part.material().values().shader()))
                .flatMap(shader -> Stream.ofNullable(shader.instances()))
                .distinct()
                .toList();
        mostCostly = Stream.of(Mesh.Occlusion.OPTIMISTIC, Mesh.Occlusion.STRICT)
                .filter(mode -> listed.stream().anyMatch(mesh -> mesh.occlusion() == mode))
                .findFirst()
                .orElse(Mesh.Occlusion.NONE);
        writeLevels();
        writer.start(indexCountStream.rewrite((long) parts.size() * Integer.BYTES));
        parts.forEach(part -> writer.putInt(part.geometry().indexCount()));
    }

    private List<Level> upload(List<Mesh> listed) {
        List<Level> all = new ArrayList<>();
        int firstDetail = listed.size();
        for (Mesh mesh : listed) {
            add(all, mesh, mesh.parts(), 0, firstDetail);
            firstDetail += mesh.details().size();
        }
        listed.forEach(mesh -> mesh.details().forEach(detail -> add(all, mesh, detail.parts(), detail.limit(), 0)));
        return all;
    }

    private void add(List<Level> all, Mesh mesh, List<Mesh.Part> drawn, float limit, int firstDetail) {
        int firstPart = all.isEmpty()
                ? 0
                : all.getLast().firstPart() + all.getLast().parts().size();
        all.add(new Level(mesh, assets.parts(held, drawn), firstPart, limit, firstDetail));
    }

    private void writeLevels() {
        writer.start(levelStream.rewrite((long) levels.size() * LEVEL_BYTES));
        for (Level level : levels) {
            Sphere bounds =
                    Sphere.around(level.parts().stream().map(GpuPart::bounds).toList());
            List<Mesh.Detail> details = level.mesh().details();
            writer.putVec3(bounds.center()).putFloat(bounds.radius());
            writer.putInt(level.firstPart())
                    .putInt(level.parts().size())
                    .putInt(level.firstDetail())
                    .putInt(details.size());
            writer.putFloat(level.limit())
                    .putInt(!details.isEmpty() && details.getFirst().measure() == Mesh.Measure.SCREEN_SIZE ? 1 : 0)
                    .putInt(
                            switch (level.mesh().occlusion()) {
                                case NONE -> 0;
                                case OPTIMISTIC -> 1;
                                case STRICT -> 2;
                            })
                    .align();
        }
    }
}
