/** Draws the water from above and from below, with screen passes. */
@NullMarked
package dev.colonnade.world.internal.water.view;

import org.jspecify.annotations.NullMarked;
