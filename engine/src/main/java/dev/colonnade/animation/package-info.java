/** Animations. */
@NullMarked
package dev.colonnade.animation;

import org.jspecify.annotations.NullMarked;
