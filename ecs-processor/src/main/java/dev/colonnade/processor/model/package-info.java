/** Reads and checks declarations, and describes them to the writers. Not for games. */
@NullMarked
package dev.colonnade.processor.model;

import org.jspecify.annotations.NullMarked;
