/**
 * Finding entities by where they are: near a point, in a box, along a ray or under the cursor. {@link
 * dev.colonnade.spatial.SpatialIndex} searches positions, and {@link dev.colonnade.spatial.Picker} meshes.
 */
@NullMarked
package dev.colonnade.spatial;

import org.jspecify.annotations.NullMarked;
