/** What the settings of all the kit's subjects share. */
@NullMarked
package dev.colonnade.world.config;

import org.jspecify.annotations.NullMarked;
