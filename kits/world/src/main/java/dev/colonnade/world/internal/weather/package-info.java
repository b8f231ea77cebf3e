/** The weather's state, systems, reader and sound. */
@NullMarked
package dev.colonnade.world.internal.weather;

import org.jspecify.annotations.NullMarked;
