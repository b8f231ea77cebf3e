/** Builds declared widgets, and finds the values that they show. */
@NullMarked
package dev.colonnade.gameplay.hud.internal;

import org.jspecify.annotations.NullMarked;
