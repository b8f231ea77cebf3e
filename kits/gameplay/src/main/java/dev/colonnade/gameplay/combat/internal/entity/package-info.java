/** The state and behaviors that fighters and missiles are made of. */
@NullMarked
package dev.colonnade.gameplay.combat.internal.entity;

import org.jspecify.annotations.NullMarked;
