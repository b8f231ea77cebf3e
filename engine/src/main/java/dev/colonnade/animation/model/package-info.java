/**
 * Declares a rigged mesh's roles, events, layers and blends, and checks them as it loads.
 * Start at {@link dev.colonnade.animation.model.AnimatedModel}.
 */
@NullMarked
package dev.colonnade.animation.model;

import org.jspecify.annotations.NullMarked;
