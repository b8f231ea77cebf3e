/** The sky's geometry and limits, which know nothing of a simulation. */
@NullMarked
package dev.colonnade.world.internal.sky.model;

import org.jspecify.annotations.NullMarked;
