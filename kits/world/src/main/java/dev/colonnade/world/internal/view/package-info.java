/** What the views of the kit's subjects share in each frame that is drawn. None of it is state. */
@NullMarked
package dev.colonnade.world.internal.view;

import org.jspecify.annotations.NullMarked;
