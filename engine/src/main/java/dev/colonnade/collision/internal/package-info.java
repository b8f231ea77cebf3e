/** The rules of layers and masks, which hitboxes and physics share. */
@NullMarked
package dev.colonnade.collision.internal;

import org.jspecify.annotations.NullMarked;
