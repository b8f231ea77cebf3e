/** Lays a simulation and its scene out in the blocks of a frame. */
@NullMarked
package dev.colonnade.scene.internal.frame;

import org.jspecify.annotations.NullMarked;
