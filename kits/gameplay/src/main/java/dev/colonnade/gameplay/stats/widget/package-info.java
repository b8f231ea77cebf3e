/** Shows stats in the HUD. */
@NullMarked
package dev.colonnade.gameplay.stats.widget;

import org.jspecify.annotations.NullMarked;
