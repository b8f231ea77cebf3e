/** Things that players use, click and walk into, that block the way, and that scripts hide or turn off. */
@NullMarked
package dev.colonnade.gameplay.interaction;

import org.jspecify.annotations.NullMarked;
