/** What a game's file says as a whole. */
@NullMarked
package dev.colonnade.gameplay.internal.config;

import org.jspecify.annotations.NullMarked;
