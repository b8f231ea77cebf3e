/**
 * Plays the clips of rigged entities. What plays is state, which the fixed step advances; poses are worked out from it only for
 * what is drawn near, attached or asked for. Start at {@link dev.colonnade.animation.Animated}.
 */
@NullMarked
package dev.colonnade.animation;

import org.jspecify.annotations.NullMarked;
