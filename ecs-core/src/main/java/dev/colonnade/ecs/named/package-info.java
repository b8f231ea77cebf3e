/** A behavior that gives each entity a label of its own. */
@NullMarked
package dev.colonnade.ecs.named;

import org.jspecify.annotations.NullMarked;
