/** OpenAL's devices and calls. Nothing here makes a context current, so a host's own stays as it is. */
@NullMarked
package dev.colonnade.openal.internal.device;

import org.jspecify.annotations.NullMarked;
