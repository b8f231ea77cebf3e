/** The systems of damage, death and respawning. */
@NullMarked
package dev.colonnade.gameplay.vitals.internal;

import org.jspecify.annotations.NullMarked;
