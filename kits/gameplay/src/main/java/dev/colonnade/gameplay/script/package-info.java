/** Lists of actions: what a game's data says is to happen when a button is clicked, a door is used or a zone is entered. */
@NullMarked
package dev.colonnade.gameplay.script;

import org.jspecify.annotations.NullMarked;
