/** Parents and tags, indexed both ways. They know entities only by their slots, and take no memory until they are used. */
@NullMarked
package dev.colonnade.ecs.internal.relation;

import org.jspecify.annotations.NullMarked;
