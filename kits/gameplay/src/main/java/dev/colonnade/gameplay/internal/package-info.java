/** What the kit's packages share, and games must not call. */
@NullMarked
package dev.colonnade.gameplay.internal;

import org.jspecify.annotations.NullMarked;
