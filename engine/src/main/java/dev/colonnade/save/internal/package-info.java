/** Takes an engine's saves, and puts them back. */
@NullMarked
package dev.colonnade.save.internal;

import org.jspecify.annotations.NullMarked;
