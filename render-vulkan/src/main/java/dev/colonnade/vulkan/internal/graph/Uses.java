package dev.colonnade.vulkan.internal.graph;

/** Collects what a pass reads and writes. */
public interface Uses {
    /** Declares one use. A resource that the pass writes may be declared only once. */
    void add(Resource resource, Access access);
}
