/** All that one picture shows, in columns that a renderer copies in bulk. */
@NullMarked
package dev.colonnade.render.internal.frame;

import org.jspecify.annotations.NullMarked;
