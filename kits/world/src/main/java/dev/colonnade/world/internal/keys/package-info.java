/** Joins the subjects' readers into the kit's keys of a level file. */
@NullMarked
package dev.colonnade.world.internal.keys;

import org.jspecify.annotations.NullMarked;
