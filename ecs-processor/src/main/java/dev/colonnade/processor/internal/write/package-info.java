/** Writes the generated sources, one class for each kind of type. Not for games. */
@NullMarked
package dev.colonnade.processor.internal.write;

import org.jspecify.annotations.NullMarked;
