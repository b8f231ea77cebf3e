/** Events as words: a simulation's queue and inbox, the bus to subscribers outside, and the ring from other threads. */
@NullMarked
package dev.colonnade.ecs.internal.event;

import org.jspecify.annotations.NullMarked;
