/** One JMH class for each group of ratios. */
@NullMarked
package dev.colonnade.benchmarks.group;

import org.jspecify.annotations.NullMarked;
