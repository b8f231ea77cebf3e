/** Shows achievements in the HUD. */
@NullMarked
package dev.colonnade.gameplay.achievement.widget;

import org.jspecify.annotations.NullMarked;
