/** The widgets that a game declares, bound to its state and its scripts. {@link Hud} runs them. */
@NullMarked
package dev.colonnade.gameplay.hud;

import org.jspecify.annotations.NullMarked;
