/**
 * Jolt behind the engine's physics interface. Games do not call it; having it on the class path is enough.
 *
 * <p>The binding's cleaner is never started, because it frees twice what is also closed. So every wrapper that owns
 * memory is closed here, and a reference-counted object is freed by closing a reference to it.
 */
@NullMarked
package dev.colonnade.jolt.internal;

import org.jspecify.annotations.NullMarked;
