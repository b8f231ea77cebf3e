/** What the readers of the player's files share. */
@NullMarked
package dev.colonnade.yaml.internal;

import org.jspecify.annotations.NullMarked;
