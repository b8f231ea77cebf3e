/** What a game's file says of its languages. */
@NullMarked
package dev.colonnade.gameplay.language.internal.config;

import org.jspecify.annotations.NullMarked;
