/** Passes declare how they use resources, and {@code Barriers} derives all synchronization from that. */
@NullMarked
package dev.colonnade.vulkan.internal.graph;

import org.jspecify.annotations.NullMarked;
