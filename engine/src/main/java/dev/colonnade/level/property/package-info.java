/** What the custom properties of a scene's nodes do: the handlers that a game registers, and the standard ones. */
@NullMarked
package dev.colonnade.level.property;

import org.jspecify.annotations.NullMarked;
