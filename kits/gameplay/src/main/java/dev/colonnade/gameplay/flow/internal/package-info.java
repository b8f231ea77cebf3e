/** Carries out the changes of slot. */
@NullMarked
package dev.colonnade.gameplay.flow.internal;

import org.jspecify.annotations.NullMarked;
