/** The state and behaviors that give an entity a rigid body, a character controller or a joint. */
@NullMarked
package dev.colonnade.physics.body;

import org.jspecify.annotations.NullMarked;
