/** The sorting and arithmetic that the public types share with the services. */
@NullMarked
package dev.colonnade.spatial.internal.base;

import org.jspecify.annotations.NullMarked;
