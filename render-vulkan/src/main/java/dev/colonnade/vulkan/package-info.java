/** The Vulkan back end. Games reach it through {@code dev.colonnade.render} and never name anything here. */
@NullMarked
package dev.colonnade.vulkan;

import org.jspecify.annotations.NullMarked;
