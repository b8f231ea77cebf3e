/** What a game's file says of its moves. */
@NullMarked
package dev.colonnade.gameplay.combat.internal.config;

import org.jspecify.annotations.NullMarked;
