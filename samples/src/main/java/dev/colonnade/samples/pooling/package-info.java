/** The spawn and despawn stress sample: a storm of short-lived bullets. */
@NullMarked
package dev.colonnade.samples.pooling;

import org.jspecify.annotations.NullMarked;
