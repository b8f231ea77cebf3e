/** Adds a scene to simulations, and reads its entities in bulk for the engine's other services. */
@NullMarked
package dev.colonnade.scene.internal;

import org.jspecify.annotations.NullMarked;
