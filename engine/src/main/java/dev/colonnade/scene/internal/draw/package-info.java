/** Gathers a simulation's scene into frames for a renderer. */
@NullMarked
package dev.colonnade.scene.internal.draw;

import org.jspecify.annotations.NullMarked;
