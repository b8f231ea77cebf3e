/** The entity classes that a level places and a game extends, and the behaviors whose operations a game calls. */
@NullMarked
package dev.colonnade.gameplay.entity;

import org.jspecify.annotations.NullMarked;
