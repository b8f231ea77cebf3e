/** Plays the sounds of scripts. */
@NullMarked
package dev.colonnade.gameplay.sound.internal;

import org.jspecify.annotations.NullMarked;
