/** Finds and reads a game's files, confined to its asset roots and within stated size limits. */
@NullMarked
package dev.colonnade.asset;

import org.jspecify.annotations.NullMarked;
