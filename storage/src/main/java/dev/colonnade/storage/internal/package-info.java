/** Off-heap tables whose rows are split into chunks, with one aligned column for each primitive field. It knows nothing of games. */
@NullMarked
package dev.colonnade.storage.internal;

import org.jspecify.annotations.NullMarked;
