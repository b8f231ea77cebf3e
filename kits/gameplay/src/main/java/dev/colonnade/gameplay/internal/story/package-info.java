/** What beats, pages, quests and achievements share: the story events of the kit, who listens for them, and what has led to them. */
@NullMarked
package dev.colonnade.gameplay.internal.story;

import org.jspecify.annotations.NullMarked;
