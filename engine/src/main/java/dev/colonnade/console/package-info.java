/** Looks into a running game and changes it, from code or from a prompt on the terminal. */
@NullMarked
package dev.colonnade.console;

import org.jspecify.annotations.NullMarked;
