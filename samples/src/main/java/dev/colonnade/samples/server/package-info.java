/** Hosts the arena's levels for many players, on the gameplay, world and net kits. */
@NullMarked
package dev.colonnade.samples.server;

import org.jspecify.annotations.NullMarked;
