/** Writing the player's files so that nothing is lost. */
@NullMarked
package dev.colonnade.files.internal;

import org.jspecify.annotations.NullMarked;
