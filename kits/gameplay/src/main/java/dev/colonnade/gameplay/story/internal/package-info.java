/** Checks and runs variables, beats and pages. */
@NullMarked
package dev.colonnade.gameplay.story.internal;

import org.jspecify.annotations.NullMarked;
