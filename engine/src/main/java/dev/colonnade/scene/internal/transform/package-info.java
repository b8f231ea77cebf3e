/** Derives world transforms from the columns, and shifts a large world's origin. */
@NullMarked
package dev.colonnade.scene.internal.transform;

import org.jspecify.annotations.NullMarked;
