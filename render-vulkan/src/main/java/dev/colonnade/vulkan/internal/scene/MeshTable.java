package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.MeshUploads;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.List;
import java.util.stream.Stream;

/** The frame's meshes as {@link DetailLevel}s, and all their parts in one list. It is rebuilt only when the list or its detail changes. */
public final class MeshTable {
    final StreamBuffer levelStream;
    final StreamBuffer indexCountStream;

    private final Gpu gpu;
    private final Assets assets;
    private final MeshUploads uploads;
    private final StructWriter writer = new StructWriter();
    private Scope held = new Scope();
    private List<Mesh> meshes = List.of();
    private List<DetailLevel> levels = List.of();
    private List<GpuPart> parts = List.of();
    private List<ShaderStruct> shaderFeeds = List.of();
    private Mesh.Occlusion mostCostly = Mesh.Occlusion.NONE;
    private boolean generatesDetail;
    private boolean hasRigs;
    private long revision;

    MeshTable(Scope scope, RenderContext context, Assets assets) {
        gpu = context.gpu();
        uploads = new MeshUploads(scope, context, assets);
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

    public List<DetailLevel> levels() {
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

    /** What is bound for the parts that no rig moves. */
    public DescriptorSet noFigure() {
        return uploads.noFigure();
    }

    boolean hasRigs() {
        return hasRigs;
    }

    List<ShaderStruct> shaderFeeds() {
        return shaderFeeds;
    }

    void update(List<Mesh> listed, boolean wantsDetail, boolean deviceIsStale) {
        boolean reshaped = assets.refresh();
        boolean simplified = uploads.advance();
        if (deviceIsStale || simplified || wantsDetail != generatesDetail || !isCurrent(listed)) {
            generatesDetail = wantsDetail;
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
        hasRigs = levels.stream().anyMatch(level -> level.reach() != null);
        revision++;
        shaderFeeds = parts.stream()
                .flatMap(part -> part.material().values().shader().stream())
                .flatMap(shader -> shader.instances().stream())
                .map(ShaderStruct::of)
                .distinct()
                .toList();
        mostCostly = Stream.of(Mesh.Occlusion.OPTIMISTIC, Mesh.Occlusion.STRICT)
                .filter(mode -> listed.stream().anyMatch(mesh -> mesh.occlusion() == mode))
                .findFirst()
                .orElse(Mesh.Occlusion.NONE);
        writeLevels();
        writer.start(indexCountStream.rewrite((long) parts.size() * Integer.BYTES));
        parts.forEach(part -> writer.putInt(part.indexCount()));
    }

    private List<DetailLevel> upload(List<Mesh> listed) {
        List<MeshUploads.Uploaded> uploaded = listed.stream()
                .map(mesh -> uploads.upload(held, mesh, generatesDetail))
                .toList();
        List<DetailLevel> all = LevelList.of(listed, uploaded, gpu.limits().workGroups());
        gpu.checkLimit(all.size(), gpu.limits().workGroups(), "meshes");
        return all;
    }

    private void writeLevels() {
        writer.start(levelStream.rewrite((long) levels.size() * DetailLevel.BYTES));
        levels.forEach(level -> level.write(writer));
    }
}
