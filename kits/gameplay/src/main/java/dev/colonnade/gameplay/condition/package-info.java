/** Tests of a game's state, such as {@code trust >= 3}, which dialogue, story, quests and stat rules share. */
@NullMarked
package dev.colonnade.gameplay.condition;

import org.jspecify.annotations.NullMarked;
