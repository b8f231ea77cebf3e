/** Builds simulations that have a scene and no engine, as for a server or a test. */
@NullMarked
package dev.colonnade.standalone;

import org.jspecify.annotations.NullMarked;
