/** The sky's state, and the services and the system that change it. */
@NullMarked
package dev.colonnade.world.internal.sky.state;

import org.jspecify.annotations.NullMarked;
