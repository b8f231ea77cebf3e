/** Where a game keeps the player's files. */
@NullMarked
package dev.colonnade.files;

import org.jspecify.annotations.NullMarked;
