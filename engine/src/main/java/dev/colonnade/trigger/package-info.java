/**
 * Zones that report the entities which enter and leave them, without physics. Who is inside is simulation state, so it is
 * hashed, saved and rolled back with the rest.
 */
@NullMarked
package dev.colonnade.trigger;

import org.jspecify.annotations.NullMarked;
