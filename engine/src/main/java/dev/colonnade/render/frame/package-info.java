/** All that one picture shows, in columns that a renderer copies in bulk. Only a host that draws frames itself reads it. */
@NullMarked
package dev.colonnade.render.frame;

import org.jspecify.annotations.NullMarked;
