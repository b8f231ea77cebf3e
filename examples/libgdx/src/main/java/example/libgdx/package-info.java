/** A libGDX application that runs a Colonnade game, feeds it input and draws it. */
@NullMarked
package example.libgdx;

import org.jspecify.annotations.NullMarked;
