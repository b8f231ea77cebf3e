/** What a game's file says of its achievements. */
@NullMarked
package dev.colonnade.gameplay.achievement.internal.config;

import org.jspecify.annotations.NullMarked;
