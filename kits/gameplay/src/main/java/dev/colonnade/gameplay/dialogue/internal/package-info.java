/** Checks dialogue trees, and moves conversations through them. */
@NullMarked
package dev.colonnade.gameplay.dialogue.internal;

import org.jspecify.annotations.NullMarked;
