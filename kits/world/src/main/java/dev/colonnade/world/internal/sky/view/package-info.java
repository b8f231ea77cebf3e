/** Draws the sky, and sets the lights and the fog by it. None of it is state. */
@NullMarked
package dev.colonnade.world.internal.sky.view;

import org.jspecify.annotations.NullMarked;
