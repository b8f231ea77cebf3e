/** Checks quests and objectives, counts their goals and moves them on. */
@NullMarked
package dev.colonnade.gameplay.quest.internal;

import org.jspecify.annotations.NullMarked;
