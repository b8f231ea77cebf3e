/** Advances what entities play in each step, and mixes their poses. */
@NullMarked
package dev.colonnade.animation.internal.play;

import org.jspecify.annotations.NullMarked;
