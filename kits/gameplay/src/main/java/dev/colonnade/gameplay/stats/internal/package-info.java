/** The systems that work stats out a chunk at a time, and the check of their rules. */
@NullMarked
package dev.colonnade.gameplay.stats.internal;

import org.jspecify.annotations.NullMarked;
