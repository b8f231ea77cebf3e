/** The state and behaviors that the levels' objects are made of. */
@NullMarked
package dev.colonnade.gameplay.interaction.internal.entity;

import org.jspecify.annotations.NullMarked;
