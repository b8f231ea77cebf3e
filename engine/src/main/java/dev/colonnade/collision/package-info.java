/** Hitboxes, which collide without physics, and what they share with bodies: layers, masks and the events of a collision. */
@NullMarked
package dev.colonnade.collision;

import org.jspecify.annotations.NullMarked;
