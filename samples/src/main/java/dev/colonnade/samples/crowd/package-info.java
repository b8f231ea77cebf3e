/** A stress sample: a great many agents, each walking to goals of its own. */
@NullMarked
package dev.colonnade.samples.crowd;

import org.jspecify.annotations.NullMarked;
