/** Descriptions of particle effects. They belong to a scene, and are no part of the state. */
@NullMarked
package dev.colonnade.particle.effect;

import org.jspecify.annotations.NullMarked;
