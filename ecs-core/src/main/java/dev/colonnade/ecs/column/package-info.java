/** The one kind of column that storage does not know: entity references. */
@NullMarked
package dev.colonnade.ecs.column;

import org.jspecify.annotations.NullMarked;
