/** What a game's file says of its cinematics. */
@NullMarked
package dev.colonnade.gameplay.cinematic.internal.config;

import org.jspecify.annotations.NullMarked;
