/** Plays or inspects a level or model file. */
@NullMarked
package dev.colonnade.samples.viewer;

import org.jspecify.annotations.NullMarked;
