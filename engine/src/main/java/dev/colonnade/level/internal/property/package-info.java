/** The standard property handlers, and what they attach to nodes for the level to build. */
@NullMarked
package dev.colonnade.level.internal.property;

import org.jspecify.annotations.NullMarked;
