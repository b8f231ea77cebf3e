/** What the index and the picker share: a copy of the scene that threads may read, filters, and reused questions. */
@NullMarked
package dev.colonnade.spatial.internal.copy;

import org.jspecify.annotations.NullMarked;
