/** Conversations: trees of lines and choices, and each player's place in one. The rules need no HUD, sound or language. */
@NullMarked
package dev.colonnade.gameplay.dialogue;

import org.jspecify.annotations.NullMarked;
