/** Runs scripts, inside the steps and between them. */
@NullMarked
package dev.colonnade.gameplay.script.internal;

import org.jspecify.annotations.NullMarked;
