package dev.colonnade.vulkan.internal.pipeline;

import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Resource;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.GpuImage;

/** A resource that a shader sees. Both its descriptor and its barriers follow from this one declaration. */
public sealed interface Binding {
    Resource resource();

    Access access();

    /** A uniform or storage buffer, according to {@code access}. */
    record Buffer(GpuBuffer resource, Access access) implements Binding {}

    /** An image that a shader reads through a {@code VkSampler}. */
    record Sampled(GpuImage resource, long sampler) implements Binding {
        @Override
        public Access access() {
            return Access.SAMPLE;
        }
    }

    static Binding of(GpuBuffer buffer, Access access) {
        return new Buffer(buffer, access);
    }
}
