/** Gathers and checks a game's lines, and keeps the language in play. */
@NullMarked
package dev.colonnade.gameplay.language.internal;

import org.jspecify.annotations.NullMarked;
