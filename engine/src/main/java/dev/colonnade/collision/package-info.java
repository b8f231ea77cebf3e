/** What bodies and hitboxes share: layers, masks and the events that tell of a collision. */
@NullMarked
package dev.colonnade.collision;

import org.jspecify.annotations.NullMarked;
