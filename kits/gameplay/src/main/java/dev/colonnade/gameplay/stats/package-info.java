/** The numbers that describe an entity, and the rules by which traits, gear and the surroundings change them. */
@NullMarked
package dev.colonnade.gameplay.stats;

import org.jspecify.annotations.NullMarked;
