/** The systems of using, clicking, zones and obstacles. */
@NullMarked
package dev.colonnade.gameplay.interaction.internal;

import org.jspecify.annotations.NullMarked;
