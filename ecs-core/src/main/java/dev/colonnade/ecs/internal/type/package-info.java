/** What generated code tells the engine about a game's declarations. Nothing here belongs to one simulation. */
@NullMarked
package dev.colonnade.ecs.internal.type;

import org.jspecify.annotations.NullMarked;
