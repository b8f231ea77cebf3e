/** Tells which bones of a rig are which joints, for tools and previews. */
@NullMarked
package dev.colonnade.gameplay.character.anatomy;

import org.jspecify.annotations.NullMarked;
