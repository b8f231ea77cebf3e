/** The kinds of column that storage does not know: entity references, and values of variable length. */
@NullMarked
package dev.colonnade.ecs.column;

import org.jspecify.annotations.NullMarked;
