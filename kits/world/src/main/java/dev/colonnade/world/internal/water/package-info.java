/** The water's shape, service and reader. */
@NullMarked
package dev.colonnade.world.internal.water;

import org.jspecify.annotations.NullMarked;
