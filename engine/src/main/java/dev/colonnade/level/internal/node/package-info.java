/** Makes a level's nodes from its scene file, and draws them. */
@NullMarked
package dev.colonnade.level.internal.node;

import org.jspecify.annotations.NullMarked;
