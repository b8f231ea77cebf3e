/** Attacks with selectable moves, projectiles, teams and targets. */
@NullMarked
package dev.colonnade.gameplay.combat;

import org.jspecify.annotations.NullMarked;
