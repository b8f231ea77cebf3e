/** Skeletons, clips and poses: what a model can do, as immutable data, and the arithmetic on it. It knows no entities. */
@NullMarked
package dev.colonnade.rig;

import org.jspecify.annotations.NullMarked;
