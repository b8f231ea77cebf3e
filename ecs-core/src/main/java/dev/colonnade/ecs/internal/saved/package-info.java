/** A simulation's state as plain data that names no Java class, and its changes from one version of a game to the next. */
@NullMarked
package dev.colonnade.ecs.internal.saved;

import org.jspecify.annotations.NullMarked;
