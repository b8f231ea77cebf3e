/** Conditions as they are parsed, and the way from each of their facts to the service that knows it. */
@NullMarked
package dev.colonnade.gameplay.condition.internal;

import org.jspecify.annotations.NullMarked;
