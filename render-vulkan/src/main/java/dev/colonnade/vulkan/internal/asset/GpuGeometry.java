package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK13.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK13.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK13.vkCmdBindVertexBuffers;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A geometry in one device buffer. Attributes are not interleaved, so a depth-only pass reads positions alone.
 *
 * <pre>
 * | indices | positions | normals | texture coordinates | those of tangents, second coordinates and colours that it has |
 * </pre>
 *
 * The indices come first because Mesa 22's software driver ignores an index buffer's offset in indirect draws.
 */
public final class GpuGeometry implements Residents.Copy {
    private static final int ATTRIBUTES = 3 + Geometry.Attribute.values().length;

    private final RenderContext context;
    private final Geometry geometry;
    private final GpuBuffer buffer;
    private final int indexCount;
    private final List<Integer> attributeFloats = new ArrayList<>(List.of(3, 3, 2));
    private final LongBuffer attributeBuffers = BufferUtils.createLongBuffer(ATTRIBUTES);
    private final LongBuffer attributeOffsets = BufferUtils.createLongBuffer(ATTRIBUTES);
    private Sphere bounds;
    private long revision;

    GpuGeometry(RenderContext context, Geometry geometry) {
        this.context = context;
        this.geometry = geometry;
        bounds = Sphere.around(geometry.drawnPositions());
        revision = geometry.revision();
        indexCount = geometry.indices().remaining();
        List<Buffer> sections = new ArrayList<>(
                List.of(geometry.indices(), geometry.drawnPositions(), geometry.drawnNormals(), geometry.texCoords()));
        for (Geometry.Attribute attribute : Geometry.Attribute.values()) {
            attributeFloats.add(geometry.attribute(attribute).isPresent() ? attribute.floats() : 0);
            geometry.attribute(attribute).ifPresent(sections::add);
        }
        long sizeBytes = (long) indexCount * Integer.BYTES;
        for (int i = 0; i < ATTRIBUTES; i++) {
            attributeOffsets.put(i, attributeFloats.get(i) == 0 ? 0 : sizeBytes);
            sizeBytes += (long) attributeFloats.get(i) * geometry.vertexCount() * Float.BYTES;
        }
        buffer = new GpuBuffer(context.gpu(), GpuBuffer.Kind.GEOMETRY, sizeBytes);
        for (int i = 0; i < ATTRIBUTES; i++) {
            attributeBuffers.put(i, buffer.handle());
        }
        try {
            upload(0, sections);
        } catch (RuntimeException e) {
            buffer.free();
            throw e;
        }
    }

    public Geometry source() {
        return geometry;
    }

    public Sphere bounds() {
        return bounds;
    }

    public int indexCount() {
        return indexCount;
    }

    /** As a {@link dev.colonnade.vulkan.internal.pipeline.PipelineSpec} takes them. */
    public List<Integer> attributeFloats() {
        return List.copyOf(attributeFloats);
    }

    public void bind(VkCommandBuffer commands) {
        vkCmdBindVertexBuffers(commands, 0, attributeBuffers, attributeOffsets);
        vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
    }

    @Override
    public boolean refresh() {
        boolean changed = revision != geometry.revision();
        if (changed) {
            upload(attributeOffsets.get(0), List.of(geometry.drawnPositions(), geometry.drawnNormals()));
            bounds = Sphere.around(geometry.drawnPositions());
            revision = geometry.revision();
        }
        return changed;
    }

    @Override
    public void free() {
        buffer.free();
    }

    private void upload(long offsetBytes, List<Buffer> sections) {
        long sizeBytes = sections.stream().mapToLong(Buffer::remaining).sum() * Float.BYTES;
        context.uploader().upload(buffer, offsetBytes, sizeBytes, Access.GEOMETRY_READ, target -> {
            long at = 0;
            for (Buffer section : sections) {
                target.asSlice(at).copyFrom(MemorySegment.ofBuffer(section));
                at += (long) section.remaining() * Float.BYTES;
            }
        });
    }
}
