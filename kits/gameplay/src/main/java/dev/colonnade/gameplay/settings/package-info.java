/** What a player can set, the files that keep it, and the screen for it. Start at {@link Settings}. */
@NullMarked
package dev.colonnade.gameplay.settings;

import org.jspecify.annotations.NullMarked;
