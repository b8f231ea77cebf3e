/** Advances cinematics in the steps, and turns them into a camera for each frame. */
@NullMarked
package dev.colonnade.gameplay.cinematic.internal;

import org.jspecify.annotations.NullMarked;
