package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import java.util.List;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A descriptor set and the resources that it names. */
public final class DescriptorSet {
    private final VkDevice device;
    private final Binding[] bindings;
    private final int[] generations;
    private final long handle;
    private final VkDescriptorBufferInfo.Buffer buffer;
    private final VkDescriptorImageInfo.Buffer image;
    private final VkWriteDescriptorSet.Buffer write;

    public DescriptorSet(Scope scope, VkDevice device, SetLayout layout, List<Binding> bindings) {
        this.device = device;
        this.bindings = bindings.toArray(Binding[]::new);
        generations = new int[bindings.size()];
        handle = layout.allocate(scope);
        buffer = scope.own(VkDescriptorBufferInfo.calloc(1)).range(VK_WHOLE_SIZE);
        image = scope.own(VkDescriptorImageInfo.calloc(1));
        write = scope.own(VkWriteDescriptorSet.calloc(1))
                .sType$Default()
                .dstSet(handle)
                .descriptorCount(1);
    }

    public void declare(Uses uses) {
        for (Binding binding : bindings) {
            uses.add(binding.resource(), binding.access());
        }
    }

    /** Points the descriptors at their resources' present memory. If that is new, no frame in flight may be using the set. */
    public void update() {
        for (int i = 0; i < bindings.length; i++) {
            if (generations[i] == bindings[i].resource().generation()) {
                continue;
            }
            generations[i] = bindings[i].resource().generation();
            switch (bindings[i]) {
                case Binding.Buffer bound ->
                    write.pBufferInfo(buffer.buffer(bound.resource().handle())).pImageInfo(null);
                case Binding.Sampled bound ->
                    write.pBufferInfo(null)
                            .pImageInfo(image.imageView(bound.resource().view())
                                    .sampler(bound.sampler())
                                    .imageLayout(Access.SAMPLE.layout()));
            }
            write.dstBinding(i).descriptorType(SetLayout.descriptorType(bindings[i].access()));
            vkUpdateDescriptorSets(device, write, null);
        }
    }

    long handle() {
        return handle;
    }
}
