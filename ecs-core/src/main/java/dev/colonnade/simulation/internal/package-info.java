/** What the input router and the engine's own modules need of a simulation, beyond what a game does. */
@NullMarked
package dev.colonnade.simulation.internal;

import org.jspecify.annotations.NullMarked;
