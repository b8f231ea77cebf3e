/** Lays stats out in columns, and works out those of one entity. */
@NullMarked
package dev.colonnade.gameplay.stats.internal.rule;

import org.jspecify.annotations.NullMarked;
