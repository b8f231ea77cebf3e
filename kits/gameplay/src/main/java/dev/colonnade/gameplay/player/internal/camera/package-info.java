/** The camera that follows a player: from its eyes, from behind or from above. It reads the state, and changes none. */
@NullMarked
package dev.colonnade.gameplay.player.internal.camera;

import org.jspecify.annotations.NullMarked;
