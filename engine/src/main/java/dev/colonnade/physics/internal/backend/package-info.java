/** What a physics library has to provide. Games do not use it. */
@NullMarked
package dev.colonnade.physics.internal.backend;

import org.jspecify.annotations.NullMarked;
