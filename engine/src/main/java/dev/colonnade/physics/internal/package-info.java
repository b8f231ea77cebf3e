/** The checks that physics shares with the levels that give it bodies. */
@NullMarked
package dev.colonnade.physics.internal;

import org.jspecify.annotations.NullMarked;
