/** Hands each fact of a condition to the service that knows it. */
@NullMarked
package dev.colonnade.gameplay.condition.internal;

import org.jspecify.annotations.NullMarked;
