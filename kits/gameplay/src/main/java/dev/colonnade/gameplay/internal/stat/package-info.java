/** The columns that hold entities' stats. */
@NullMarked
package dev.colonnade.gameplay.internal.stat;

import org.jspecify.annotations.NullMarked;
