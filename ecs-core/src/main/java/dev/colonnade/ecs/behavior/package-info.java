/** Behaviors: logic written for one entity at a time, with hooks, events and operations. */
@NullMarked
package dev.colonnade.ecs.behavior;

import org.jspecify.annotations.NullMarked;
