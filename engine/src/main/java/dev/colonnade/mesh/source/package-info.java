/** Where an entity class's mesh comes from: a primitive, a glTF file, or a game's own code. */
@NullMarked
package dev.colonnade.mesh.source;

import org.jspecify.annotations.NullMarked;
