/** Adds animation to simulations. */
@NullMarked
package dev.colonnade.animation.internal;

import org.jspecify.annotations.NullMarked;
