/** The behavior that mortal entities have. */
@NullMarked
package dev.colonnade.gameplay.vitals.internal.entity;

import org.jspecify.annotations.NullMarked;
