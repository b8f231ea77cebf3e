/** What a game's file says of its scripts. */
@NullMarked
package dev.colonnade.gameplay.script.internal.config;

import org.jspecify.annotations.NullMarked;
