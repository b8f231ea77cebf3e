/** A small retained toolkit on the engine's overlay, for the mouse, the keyboard and gamepads. It needs no game data; start at {@link Ui}. */
@NullMarked
package dev.colonnade.gameplay.ui;

import org.jspecify.annotations.NullMarked;
