/** The ranges of settings that both a section and its reader need. */
@NullMarked
package dev.colonnade.world.internal.limit;

import org.jspecify.annotations.NullMarked;
