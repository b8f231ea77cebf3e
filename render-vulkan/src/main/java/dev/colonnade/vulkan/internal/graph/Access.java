package dev.colonnade.vulkan.internal.graph;

import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

/** A way to use a resource: in which pipeline stages, reading or writing what, and for an image in which layout. */
public enum Access {
    TRANSFER_READ(
            VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
            VK_ACCESS_2_TRANSFER_READ_BIT,
            0,
            VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL),
    TRANSFER_WRITE(
            VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
            0,
            VK_ACCESS_2_TRANSFER_WRITE_BIT,
            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL),
    /** A transfer from one level of an image to another. */
    TRANSFER_WITHIN(
            VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
            VK_ACCESS_2_TRANSFER_READ_BIT,
            VK_ACCESS_2_TRANSFER_WRITE_BIT,
            VK_IMAGE_LAYOUT_GENERAL),
    COMPUTE_UNIFORM(VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_UNIFORM_READ_BIT, 0),
    COMPUTE_READ(VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_STORAGE_READ_BIT, 0),
    COMPUTE_WRITE(
            VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
            VK_ACCESS_2_SHADER_STORAGE_READ_BIT,
            VK_ACCESS_2_SHADER_STORAGE_WRITE_BIT),
    INDIRECT_READ(VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT, VK_ACCESS_2_INDIRECT_COMMAND_READ_BIT, 0),
    GEOMETRY_READ(
            VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
            VK_ACCESS_2_INDEX_READ_BIT | VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT,
            0),
    GRAPHICS_UNIFORM(
            VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
            VK_ACCESS_2_UNIFORM_READ_BIT,
            0),
    VERTEX_READ(VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT, VK_ACCESS_2_SHADER_STORAGE_READ_BIT, 0),
    FRAGMENT_READ(VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT, VK_ACCESS_2_SHADER_STORAGE_READ_BIT, 0),
    GRAPHICS_READ(
            VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
            VK_ACCESS_2_SHADER_STORAGE_READ_BIT,
            0),
    /** By any shader. */
    SAMPLE(
            VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT
                    | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT
                    | VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
            VK_ACCESS_2_SHADER_SAMPLED_READ_BIT,
            0,
            VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL),
    COLOR_ATTACHMENT(
            VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
            VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT,
            VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
            VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL),
    DEPTH_ATTACHMENT(
            VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
            VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT,
            VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
            VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL),
    /** Both images of a depth resolve, which counts as the output of colour. */
    DEPTH_RESOLVE(
            DEPTH_ATTACHMENT.stages | COLOR_ATTACHMENT.stages,
            DEPTH_ATTACHMENT.reads | COLOR_ATTACHMENT.reads,
            DEPTH_ATTACHMENT.writes | COLOR_ATTACHMENT.writes,
            DEPTH_ATTACHMENT.layout),
    HOST_READ(VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT, 0),
    PRESENT(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, 0, 0, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);

    final long stages;
    final long reads;
    final long writes;
    final int layout;

    Access(long stages, long reads, long writes) {
        this(stages, reads, writes, VK_IMAGE_LAYOUT_UNDEFINED);
    }

    Access(long stages, long reads, long writes, int layout) {
        this.stages = stages;
        this.reads = reads;
        this.writes = writes;
        this.layout = layout;
    }

    /** A mask of {@code VkPipelineStageFlagBits2}. */
    public long stages() {
        return stages;
    }

    /** The {@code VkImageLayout} that an image is in during this use. */
    public int layout() {
        return layout;
    }
}
