/**
 * Moves scene entities as agents. An {@link dev.colonnade.steering.Agent} says how one moves, and the other components
 * where to: seeking, following a flow field or a route, roaming, and keeping apart.
 */
@NullMarked
package dev.colonnade.steering;

import org.jspecify.annotations.NullMarked;
