/** What a game's file says of its dialogue. */
@NullMarked
package dev.colonnade.gameplay.dialogue.internal.config;

import org.jspecify.annotations.NullMarked;
