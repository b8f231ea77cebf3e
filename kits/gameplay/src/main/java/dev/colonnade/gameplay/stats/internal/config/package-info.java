/** What a game's file says of its stats. */
@NullMarked
package dev.colonnade.gameplay.stats.internal.config;

import org.jspecify.annotations.NullMarked;
