/** The systems of attacks, missiles and targets. */
@NullMarked
package dev.colonnade.gameplay.combat.internal;

import org.jspecify.annotations.NullMarked;
