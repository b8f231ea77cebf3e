/** Reads and checks declarations, and describes them to the writers. Not for games. */
@NullMarked
package dev.colonnade.processor.internal.model;

import org.jspecify.annotations.NullMarked;
