/** The state and the behavior that a player is made of, and the limits of its aim. */
@NullMarked
package dev.colonnade.gameplay.player.internal.entity;

import org.jspecify.annotations.NullMarked;
