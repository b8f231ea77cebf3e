/** Steering. */
@NullMarked
package dev.colonnade.steering;

import org.jspecify.annotations.NullMarked;
