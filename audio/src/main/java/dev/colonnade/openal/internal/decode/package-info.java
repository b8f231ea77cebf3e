/** Turns the bytes of Ogg Vorbis, WAV and MP3 files into 16-bit samples. */
@NullMarked
package dev.colonnade.openal.internal.decode;

import org.jspecify.annotations.NullMarked;
