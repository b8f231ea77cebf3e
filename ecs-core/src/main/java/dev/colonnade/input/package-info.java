/**
 * Turns what keyboards, mice and gamepads report into named actions, once a frame. It knows no window system: a window
 * or a host feeds a {@link dev.colonnade.input.DeviceInput}.
 */
@NullMarked
package dev.colonnade.input;

import org.jspecify.annotations.NullMarked;
