/** Quests and the objectives of levels, which are made of goals that count story events or measure the game's state. */
@NullMarked
package dev.colonnade.gameplay.quest;

import org.jspecify.annotations.NullMarked;
