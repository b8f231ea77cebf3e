/** Orders systems, and runs them side by side wherever the result equals the serial one. Not for games. */
@NullMarked
package dev.colonnade.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
