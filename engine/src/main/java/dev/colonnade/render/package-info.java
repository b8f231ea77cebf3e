/** What the engine asks of a renderer, and what it hands one each frame. Back ends implement these interfaces. */
@NullMarked
package dev.colonnade.render;

import org.jspecify.annotations.NullMarked;
