/** The state that only a character's spawn uses. */
@NullMarked
package dev.colonnade.gameplay.character.internal.entity;

import org.jspecify.annotations.NullMarked;
