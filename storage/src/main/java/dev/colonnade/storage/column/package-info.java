/** Typed access to the columns of one chunk, with bulk operations that give the same bits with SIMD and without. */
@NullMarked
package dev.colonnade.storage.column;

import org.jspecify.annotations.NullMarked;
