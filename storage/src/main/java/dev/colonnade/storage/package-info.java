/** What a game meets of the off-heap storage: its memory budget here, and its columns in {@code dev.colonnade.storage.column}. */
@NullMarked
package dev.colonnade.storage;

import org.jspecify.annotations.NullMarked;
