/** A bot that plays the arena. It reads the state as it likes, and acts only by pressing a gamepad that it plugs in. */
@NullMarked
package dev.colonnade.samples.arena.autoplay;

import org.jspecify.annotations.NullMarked;
