/** A Swing panel that watches a Colonnade game on another thread. */
@NullMarked
package example.swing;

import org.jspecify.annotations.NullMarked;
