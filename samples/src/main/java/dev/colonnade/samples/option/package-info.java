/** Options that several samples take. */
@NullMarked
package dev.colonnade.samples.option;

import org.jspecify.annotations.NullMarked;
