/** Starts a shipped game from a bare {@code java -jar}. */
@NullMarked
package dev.colonnade.desktop;

import org.jspecify.annotations.NullMarked;
