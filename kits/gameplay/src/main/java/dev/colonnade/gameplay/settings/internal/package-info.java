/** The settings screen, its rows, and the files that keep what the player chose. */
@NullMarked
package dev.colonnade.gameplay.settings.internal;

import org.jspecify.annotations.NullMarked;
