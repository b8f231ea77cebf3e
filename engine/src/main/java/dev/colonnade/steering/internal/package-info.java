/** The systems that move agents, a chunk at a time. */
@NullMarked
package dev.colonnade.steering.internal;

import org.jspecify.annotations.NullMarked;
