/** The components that are derived for each scene entity. None is state. */
@NullMarked
package dev.colonnade.scene.internal.column;

import org.jspecify.annotations.NullMarked;
