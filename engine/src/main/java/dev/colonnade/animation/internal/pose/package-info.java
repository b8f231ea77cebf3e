/** Poses entities for a frame, and for a game's questions about bones. */
@NullMarked
package dev.colonnade.animation.internal.pose;

import org.jspecify.annotations.NullMarked;
