/** What a game's file says of its quests. */
@NullMarked
package dev.colonnade.gameplay.quest.internal.config;

import org.jspecify.annotations.NullMarked;
