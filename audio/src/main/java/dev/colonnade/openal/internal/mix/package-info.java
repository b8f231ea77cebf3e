/** The mixers, with their voices, streams and rooms. */
@NullMarked
package dev.colonnade.openal.internal.mix;

import org.jspecify.annotations.NullMarked;
