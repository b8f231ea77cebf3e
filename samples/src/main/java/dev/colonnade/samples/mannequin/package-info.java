/** The samples' own character: a small jointed figure whose mesh and clips are made in code. */
@NullMarked
package dev.colonnade.samples.mannequin;

import org.jspecify.annotations.NullMarked;
