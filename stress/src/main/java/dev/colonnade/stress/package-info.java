/** Tests under jcstress of what threads share. Only the Maven profile {@code stress} builds them. */
@NullMarked
package dev.colonnade.stress;

import org.jspecify.annotations.NullMarked;
