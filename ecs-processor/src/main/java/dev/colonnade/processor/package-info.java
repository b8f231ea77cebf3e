/** The annotation processor. It checks a game's declarations, and writes the views and loops that reach its columns. */
@NullMarked
package dev.colonnade.processor;

import org.jspecify.annotations.NullMarked;
