/** The places in which sounds echo. */
@NullMarked
package dev.colonnade.audio.echo;

import org.jspecify.annotations.NullMarked;
