/** Adds searching and picking to simulations. */
@NullMarked
package dev.colonnade.spatial.internal;

import org.jspecify.annotations.NullMarked;
