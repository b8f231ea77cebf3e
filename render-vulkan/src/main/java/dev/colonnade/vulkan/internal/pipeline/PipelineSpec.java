package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_DST_COLOR;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK13.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a graphics pipeline does. The viewport, the cull mode and the front face are set as it draws.
 *
 * @param fragment null to write only depth
 * @param topology a {@code VkPrimitiveTopology}
 * @param attributeFloats the size of each vertex attribute, which comes from a vertex buffer binding of its own; or 0 for one
 *     that the shader declares and does not use
 * @param features the shaders' specialization constant 0
 */
public record PipelineSpec(
        Shader vertex,
        @Nullable Shader fragment,
        int topology,
        List<Integer> attributeFloats,
        Blend blend,
        Depth depth,
        int features) {
    /** How a fragment is mixed with what is there. Alphas mix as premultiplied ones do, unless the colours are multiplied. */
    public enum Blend {
        NONE(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ZERO),
        ALPHA(VK_BLEND_FACTOR_SRC_ALPHA, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
        PREMULTIPLIED(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
        ADD(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE),
        MULTIPLY(VK_BLEND_FACTOR_DST_COLOR, VK_BLEND_FACTOR_ZERO);

        final int source;
        final int target;

        Blend(int source, int target) {
            this.source = source;
            this.target = target;
        }
    }

    /** What is done with depth, which is reversed: a fragment passes if its own is as great or greater. */
    public enum Depth {
        NONE,
        TEST,
        TEST_AND_WRITE
    }

    /** Triangles that a vertex shader makes from their numbers alone, with no blending or depth. */
    public static PipelineSpec of(String vertex, String fragment) {
        return new PipelineSpec(
                Shader.of(vertex),
                Shader.of(fragment),
                VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                List.of(),
                Blend.NONE,
                Depth.NONE,
                0);
    }

    /** For {@link GraphicsPipeline#cover}. The shader gets {@code uv} at location 0, and is as far away as can be. */
    public static PipelineSpec screen(String fragment) {
        return of("screen.vert", fragment);
    }

    public PipelineSpec withFragment(Shader shader) {
        return new PipelineSpec(vertex, shader, topology, attributeFloats, blend, depth, features);
    }

    public PipelineSpec withTopology(int value) {
        return new PipelineSpec(vertex, fragment, value, attributeFloats, blend, depth, features);
    }

    public PipelineSpec with(Blend value) {
        return new PipelineSpec(vertex, fragment, topology, attributeFloats, value, depth, features);
    }

    public PipelineSpec with(Depth value) {
        return new PipelineSpec(vertex, fragment, topology, attributeFloats, blend, value, features);
    }

    public PipelineSpec withFeatures(int value) {
        return new PipelineSpec(vertex, fragment, topology, attributeFloats, blend, depth, value);
    }
}
