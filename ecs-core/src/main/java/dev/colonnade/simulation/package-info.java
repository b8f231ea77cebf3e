/** Builds and runs a simulation: the entities, resources and systems of one world, advanced in fixed steps. */
@NullMarked
package dev.colonnade.simulation;

import org.jspecify.annotations.NullMarked;
