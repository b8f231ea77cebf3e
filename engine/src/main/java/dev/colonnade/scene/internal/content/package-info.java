/** What a scene has been given: looks, placed meshes, lights, outlines and its camera. Simulations may share it. */
@NullMarked
package dev.colonnade.scene.internal.content;

import org.jspecify.annotations.NullMarked;
