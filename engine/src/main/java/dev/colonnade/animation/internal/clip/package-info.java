/** What one rig can play, by key. All of it is immutable once its model has loaded. */
@NullMarked
package dev.colonnade.animation.internal.clip;

import org.jspecify.annotations.NullMarked;
