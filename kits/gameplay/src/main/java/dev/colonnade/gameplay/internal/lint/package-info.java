/** Finds what is wrong with a game as a whole: variables that nothing sets, items that nothing gives, quests that cannot end. */
@NullMarked
package dev.colonnade.gameplay.internal.lint;

import org.jspecify.annotations.NullMarked;
