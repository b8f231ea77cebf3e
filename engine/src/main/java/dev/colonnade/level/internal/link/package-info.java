/** What a level and the director that runs it both know. It depends on neither. */
@NullMarked
package dev.colonnade.level.internal.link;

import org.jspecify.annotations.NullMarked;
