/** A bot that plays the village. It decides from the game's state alone, so it can take over from any save. */
@NullMarked
package dev.colonnade.samples.village.autoplay;

import org.jspecify.annotations.NullMarked;
