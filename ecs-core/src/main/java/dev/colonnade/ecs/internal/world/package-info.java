/** The state of a simulation: identity, components and where each entity's row lies. Not for games. */
@NullMarked
package dev.colonnade.ecs.internal.world;

import org.jspecify.annotations.NullMarked;
