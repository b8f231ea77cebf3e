/** A jMonkeyEngine app state that runs a Colonnade game with physics, feeds it input and draws it. */
@NullMarked
package example.jmonkeyengine;

import org.jspecify.annotations.NullMarked;
