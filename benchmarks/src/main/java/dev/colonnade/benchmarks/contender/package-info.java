/** The same work on Colonnade, on other entity systems and on plain arrays, each in its fastest documented way. */
@NullMarked
package dev.colonnade.benchmarks.contender;

import org.jspecify.annotations.NullMarked;
