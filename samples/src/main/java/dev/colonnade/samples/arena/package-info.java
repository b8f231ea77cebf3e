/**
 * A short, whole game on the gameplay kit. Most of it is data, in {@code assets/arena}: the screens, the hero, the moves and the
 * scripts are in {@code game.yaml}, beside two level files. This package has only what is the game's own.
 */
@NullMarked
package dev.colonnade.samples.arena;

import org.jspecify.annotations.NullMarked;
