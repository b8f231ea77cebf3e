/** Changes that systems record while they run and that are applied afterwards, in chunk order. Not for games. */
@NullMarked
package dev.colonnade.ecs.internal.command;

import org.jspecify.annotations.NullMarked;
