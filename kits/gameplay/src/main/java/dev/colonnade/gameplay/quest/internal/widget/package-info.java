/** The widgets and notices that show quests. */
@NullMarked
package dev.colonnade.gameplay.quest.internal.widget;

import org.jspecify.annotations.NullMarked;
