/** Reads the sky's keys, and puts its state, services and view together. */
@NullMarked
package dev.colonnade.world.internal.sky;

import org.jspecify.annotations.NullMarked;
