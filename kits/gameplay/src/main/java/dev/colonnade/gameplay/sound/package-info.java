/** A game's library of sounds, which its data names by ID. */
@NullMarked
package dev.colonnade.gameplay.sound;

import org.jspecify.annotations.NullMarked;
