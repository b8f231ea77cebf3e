/** Reads the keys of plants, grows a level's flora, and answers for it. */
@NullMarked
package dev.colonnade.world.internal.foliage;

import org.jspecify.annotations.NullMarked;
