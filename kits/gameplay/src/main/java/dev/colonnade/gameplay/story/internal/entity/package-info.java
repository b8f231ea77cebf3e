/** The variables that a player carries with it. */
@NullMarked
package dev.colonnade.gameplay.story.internal.entity;

import org.jspecify.annotations.NullMarked;
