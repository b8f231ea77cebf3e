/** A read-only view of a running game for a user interface in any toolkit, on any thread. */
@NullMarked
package dev.colonnade.observe;

import org.jspecify.annotations.NullMarked;
