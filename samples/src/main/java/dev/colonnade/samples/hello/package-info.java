/** The smallest game. */
@NullMarked
package dev.colonnade.samples.hello;

import org.jspecify.annotations.NullMarked;
