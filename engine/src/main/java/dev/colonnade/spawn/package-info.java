/** Spawn groups: entities that fill an area with others over time, and count them. All of it is state. */
@NullMarked
package dev.colonnade.spawn;

import org.jspecify.annotations.NullMarked;
