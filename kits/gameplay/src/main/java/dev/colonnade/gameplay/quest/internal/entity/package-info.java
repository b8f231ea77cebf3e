/** The quests that a player carries with it. */
@NullMarked
package dev.colonnade.gameplay.quest.internal.entity;

import org.jspecify.annotations.NullMarked;
