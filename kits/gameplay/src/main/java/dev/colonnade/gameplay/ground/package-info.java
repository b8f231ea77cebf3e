/** What lies underfoot: its height, what it is made of, and the water over it. */
@NullMarked
package dev.colonnade.gameplay.ground;

import org.jspecify.annotations.NullMarked;
