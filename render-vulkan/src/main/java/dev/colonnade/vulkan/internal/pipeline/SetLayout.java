package dev.colonnade.vulkan.internal.pipeline;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;

/** The shape of a descriptor set: binding {@code i} is a resource with the {@code i}th of the given accesses. */
public final class SetLayout {
    private final VkDevice device;
    private final List<Access> accesses;
    private final long handle;

    SetLayout(Scope scope, VkDevice device, List<Access> accesses) {
        this.device = device;
        this.accesses = List.copyOf(accesses);
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(accesses.size(), stack);
            for (int i = 0; i < accesses.size(); i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(descriptorType(accesses.get(i)))
                        .descriptorCount(1)
                        .stageFlags(shaderStages(accesses.get(i)));
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            handle = Handles.create(
                    scope, device, info, VK13::vkCreateDescriptorSetLayout, VK13::vkDestroyDescriptorSetLayout);
        }
    }

    long handle() {
        return handle;
    }

    /** Allocates a {@code VkDescriptorSet} from a pool of its own, which can never fragment or run out. */
    long allocate(Scope scope) {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(accesses.size(), stack);
            for (int i = 0; i < accesses.size(); i++) {
                sizes.get(i).set(descriptorType(accesses.get(i)), 1);
            }
            VkDescriptorPoolCreateInfo poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(1)
                    .pPoolSizes(sizes);
            long pool = Handles.create(
                    scope, device, poolInfo, VK13::vkCreateDescriptorPool, VK13::vkDestroyDescriptorPool);
            VkDescriptorSetAllocateInfo info = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(pool)
                    .pSetLayouts(stack.longs(handle));
            LongBuffer out = stack.mallocLong(1);
            check(vkAllocateDescriptorSets(device, info, out), "allocate a descriptor set");
            return out.get(0);
        }
    }

    static int descriptorType(Access access) {
        return switch (access) {
            case COMPUTE_UNIFORM, GRAPHICS_UNIFORM -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            case SAMPLE -> VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
            default -> VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        };
    }

    private static int shaderStages(Access access) {
        return switch (access) {
            case COMPUTE_UNIFORM, COMPUTE_READ, COMPUTE_WRITE -> VK_SHADER_STAGE_COMPUTE_BIT;
            case GRAPHICS_UNIFORM, GRAPHICS_READ -> VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
            case VERTEX_READ -> VK_SHADER_STAGE_VERTEX_BIT;
            case FRAGMENT_READ -> VK_SHADER_STAGE_FRAGMENT_BIT;
            case SAMPLE -> VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;
            default -> throw new IllegalArgumentException(access + " is not a way for a shader to use a resource");
        };
    }
}
