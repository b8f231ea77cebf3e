/** The command that starts each sample. */
@NullMarked
package dev.colonnade.samples;

import org.jspecify.annotations.NullMarked;
