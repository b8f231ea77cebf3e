/** The state and the behavior that put an entity on the ground. */
@NullMarked
package dev.colonnade.gameplay.ground.internal.entity;

import org.jspecify.annotations.NullMarked;
