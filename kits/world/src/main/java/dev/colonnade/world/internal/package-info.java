/** What the kit's subjects share. Games do not call it. */
@NullMarked
package dev.colonnade.world.internal;

import org.jspecify.annotations.NullMarked;
