/** What all sections of a game's data share: the check that their names answer to something. */
@NullMarked
package dev.colonnade.gameplay.data;

import org.jspecify.annotations.NullMarked;
