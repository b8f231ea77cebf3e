/** What a game's file says of its items. */
@NullMarked
package dev.colonnade.gameplay.item.internal.config;

import org.jspecify.annotations.NullMarked;
