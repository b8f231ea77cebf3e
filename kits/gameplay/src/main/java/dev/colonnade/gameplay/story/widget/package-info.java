/** What a HUD shows of the story. */
@NullMarked
package dev.colonnade.gameplay.story.widget;

import org.jspecify.annotations.NullMarked;
