/** Turns a view's light into its picture. */
@NullMarked
package dev.colonnade.vulkan.internal.post;

import org.jspecify.annotations.NullMarked;
