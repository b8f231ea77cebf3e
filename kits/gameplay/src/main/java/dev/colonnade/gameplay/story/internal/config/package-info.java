/** What a game's file says of its story. */
@NullMarked
package dev.colonnade.gameplay.story.internal.config;

import org.jspecify.annotations.NullMarked;
