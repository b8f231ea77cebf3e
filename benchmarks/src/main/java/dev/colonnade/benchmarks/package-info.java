/** The command that runs the benchmarks and turns their times into ratios. */
@NullMarked
package dev.colonnade.benchmarks;

import org.jspecify.annotations.NullMarked;
