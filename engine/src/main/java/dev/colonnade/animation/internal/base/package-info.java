/** What the public types of animation are built on: the keys of names, and the number of an entity's rig. */
@NullMarked
package dev.colonnade.animation.internal.base;

import org.jspecify.annotations.NullMarked;
