/** What a game's file says of its slots. */
@NullMarked
package dev.colonnade.gameplay.flow.internal.config;

import org.jspecify.annotations.NullMarked;
