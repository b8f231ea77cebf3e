/**
 * The gameplay kit's front door: {@link dev.colonnade.gameplay.GameData} describes a game, and
 * {@link dev.colonnade.gameplay.Gameplay} runs it.
 */
@NullMarked
package dev.colonnade.gameplay;

import org.jspecify.annotations.NullMarked;
