/** How events are declared, emitted and read. The bus that carries them is in {@code dev.colonnade.simulation}. */
@NullMarked
package dev.colonnade.ecs.event;

import org.jspecify.annotations.NullMarked;
