/** Loads the meshes of one simulation's entities, counts who holds each, and pools them. */
@NullMarked
package dev.colonnade.scene.internal.claim;

import org.jspecify.annotations.NullMarked;
