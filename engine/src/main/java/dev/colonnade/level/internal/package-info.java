/** Carries out a game's requests to load, change and unload levels. */
@NullMarked
package dev.colonnade.level.internal;

import org.jspecify.annotations.NullMarked;
