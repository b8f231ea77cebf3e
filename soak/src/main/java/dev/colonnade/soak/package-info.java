/** Plays a sample game at random for many minutes, and watches whether what the process holds levels off. */
@NullMarked
package dev.colonnade.soak;

import org.jspecify.annotations.NullMarked;
