/** The game. */
@NullMarked
package game;

import org.jspecify.annotations.NullMarked;
