/** Health and stamina, damage, death and coming back. */
@NullMarked
package dev.colonnade.gameplay.vitals;

import org.jspecify.annotations.NullMarked;
