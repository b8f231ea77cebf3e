/** Games' own screen passes. */
@NullMarked
package dev.colonnade.vulkan.internal.custom;

import org.jspecify.annotations.NullMarked;
