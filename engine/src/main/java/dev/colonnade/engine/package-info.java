/** The frame loop, which joins a simulation, a scene and a renderer. */
@NullMarked
package dev.colonnade.engine;

import org.jspecify.annotations.NullMarked;
