/** Passes clips, sounds, notices and loot from a simulation that decides a game to those that only show it. It knows no network. */
@NullMarked
package dev.colonnade.gameplay.internal.remote;

import org.jspecify.annotations.NullMarked;
