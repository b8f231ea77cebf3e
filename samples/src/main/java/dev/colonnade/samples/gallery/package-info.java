/** A colonnade at sunset, which shows what the renderer can do. */
@NullMarked
package dev.colonnade.samples.gallery;

import org.jspecify.annotations.NullMarked;
