/**
 * The time of day and of year, and the sky that shows it. North is -Z and east is +X. The services read the state as it is just
 * then, so they are for code between steps and for once-a-step systems.
 */
@NullMarked
package dev.colonnade.world.sky;

import org.jspecify.annotations.NullMarked;
