/** The showpiece and stress sample: a great many animated characters that steer around each other. */
@NullMarked
package dev.colonnade.samples.crowd;

import org.jspecify.annotations.NullMarked;
