/**
 * How characters look and carry themselves: body shape and height, feet on the ground, a turning head, tails and wings, and
 * footsteps. An entity takes part by extending {@link dev.colonnade.gameplay.entity.CharacterEntity}. What it looks like and
 * whom it looks at are state; the rest belongs to the view, and never changes the game.
 */
@NullMarked
package dev.colonnade.gameplay.character;

import org.jspecify.annotations.NullMarked;
