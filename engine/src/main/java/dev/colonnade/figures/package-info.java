/** The panel that shows where a frame's time goes. */
@NullMarked
package dev.colonnade.figures;

import org.jspecify.annotations.NullMarked;
