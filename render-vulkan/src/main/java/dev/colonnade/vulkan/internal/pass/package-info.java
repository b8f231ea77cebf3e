/** The passes that turn a scene into a picture, and {@code FramePasses}, which puts them in order. */
@NullMarked
package dev.colonnade.vulkan.internal.pass;

import org.jspecify.annotations.NullMarked;
