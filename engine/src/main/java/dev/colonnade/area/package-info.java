/** The shapes over which particles and spawned entities are scattered. */
@NullMarked
package dev.colonnade.area;

import org.jspecify.annotations.NullMarked;
