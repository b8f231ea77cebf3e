/** Shapes characters' meshes, adjusts their poses and plays their footsteps. */
@NullMarked
package dev.colonnade.gameplay.character.internal;

import org.jspecify.annotations.NullMarked;
