/** Options and defaults that several samples share. */
@NullMarked
package dev.colonnade.samples.option;

import org.jspecify.annotations.NullMarked;
