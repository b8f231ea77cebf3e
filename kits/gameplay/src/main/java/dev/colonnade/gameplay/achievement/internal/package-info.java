/** Counts towards achievements, and keeps the profile on the disk. */
@NullMarked
package dev.colonnade.gameplay.achievement.internal;

import org.jspecify.annotations.NullMarked;
