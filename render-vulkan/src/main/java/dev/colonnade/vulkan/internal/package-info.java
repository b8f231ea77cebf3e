/** The Vulkan back end. Games reach it through {@code dev.colonnade.render} and never name anything here. */
@NullMarked
package dev.colonnade.vulkan.internal;

import org.jspecify.annotations.NullMarked;
