/** The device's copy of a frame: its camera, lights, meshes and instances, laid out as the shaders read them. */
@NullMarked
package dev.colonnade.vulkan.internal.scene;

import org.jspecify.annotations.NullMarked;
