/** Runs behaviors: their hooks, their operations, and the lists of the entities that have them. */
@NullMarked
package dev.colonnade.ecs.internal.behavior;

import org.jspecify.annotations.NullMarked;
