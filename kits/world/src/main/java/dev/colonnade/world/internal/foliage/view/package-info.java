/** Draws the scattered plants: their materials, levels of detail and distance pictures. */
@NullMarked
package dev.colonnade.world.internal.foliage.view;

import org.jspecify.annotations.NullMarked;
