/** A game's story: its variables, the one event that tells what happens, the beats that answer it, and the pages of its objects. */
@NullMarked
package dev.colonnade.gameplay.story;

import org.jspecify.annotations.NullMarked;
