/** How a scene is seen and drawn: cameras, lights and effects, and the renderer and window that show it. */
@NullMarked
package dev.colonnade.render;

import org.jspecify.annotations.NullMarked;
