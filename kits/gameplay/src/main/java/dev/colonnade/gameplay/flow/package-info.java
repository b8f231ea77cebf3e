/** The order of a game's screens and levels, and getting from one to the next. */
@NullMarked
package dev.colonnade.gameplay.flow;

import org.jspecify.annotations.NullMarked;
