/** The words of a game that can be translated. */
@NullMarked
package dev.colonnade.gameplay.text;

import org.jspecify.annotations.NullMarked;
