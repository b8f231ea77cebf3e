/** The nodes of a level's scene file, as property handlers see them, and how they become what a scene draws. */
@NullMarked
package dev.colonnade.level.node;

import org.jspecify.annotations.NullMarked;
