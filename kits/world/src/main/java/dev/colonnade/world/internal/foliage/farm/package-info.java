/** The plants that can be harvested: their index, which is generated, and what has been done to them, which is state. */
@NullMarked
package dev.colonnade.world.internal.foliage.farm;

import org.jspecify.annotations.NullMarked;
