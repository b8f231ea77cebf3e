package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.Uploader;
import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.NativeResource;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A geometry in one device buffer. Attributes are not interleaved, so a depth-only pass can read positions alone.
 *
 * <pre>
 * | indices | positions | normals | texture coordinates |
 * </pre>
 *
 * The indices come first because Mesa 22's software driver ignores an index buffer's offset in indirect draws.
 */
public final class GpuGeometry implements NativeResource {
    /** The floats in each vertex attribute. */
    public static final List<Integer> ATTRIBUTE_FLOATS = List.of(3, 3, 2);

    private final GpuBuffer buffer;
    private final Sphere bounds;
    private final int indexCount;
    private final LongBuffer attributeBuffers = BufferUtils.createLongBuffer(ATTRIBUTE_FLOATS.size());
    private final LongBuffer attributeOffsets = BufferUtils.createLongBuffer(ATTRIBUTE_FLOATS.size());

    GpuGeometry(Gpu gpu, Uploader uploader, Geometry geometry) {
        bounds = Sphere.around(geometry.positions());
        indexCount = 3 * geometry.triangleCount();
        List<MemorySegment> sections = Stream.of(
                        geometry.indices(), geometry.positions(), geometry.normals(), geometry.texCoords())
                .map(MemorySegment::ofBuffer)
                .toList();
        long[] offsets = new long[sections.size() + 1];
        for (int i = 0; i < sections.size(); i++) {
            offsets[i + 1] = offsets[i] + sections.get(i).byteSize();
        }
        long sizeBytes = offsets[sections.size()];

        buffer = new GpuBuffer(gpu, GpuBuffer.Kind.GEOMETRY, sizeBytes);
        for (int i = 0; i < ATTRIBUTE_FLOATS.size(); i++) {
            attributeBuffers.put(i, buffer.handle());
            attributeOffsets.put(i, offsets[i + 1]);
        }
        try {
            uploader.upload(buffer, sizeBytes, target -> {
                for (int i = 0; i < sections.size(); i++) {
                    target.asSlice(offsets[i]).copyFrom(sections.get(i));
                }
            });
        } catch (RuntimeException e) {
            buffer.free();
            throw e;
        }
    }

    public Sphere bounds() {
        return bounds;
    }

    public int indexCount() {
        return indexCount;
    }

    public void declare(Uses uses) {
        uses.add(buffer, Access.GEOMETRY_READ);
    }

    public void bind(VkCommandBuffer commands) {
        vkCmdBindVertexBuffers(commands, 0, attributeBuffers, attributeOffsets);
        vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
    }

    @Override
    public void free() {
        buffer.free();
    }
}
