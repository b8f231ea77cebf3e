/** Gives any game a command line: repeatable runs, screenshots and a report of its figures. */
@NullMarked
package dev.colonnade.launcher;

import org.jspecify.annotations.NullMarked;
