/** Sound on OpenAL Soft. The engine finds it on the class path, and games do not call it. */
@NullMarked
package dev.colonnade.openal.internal;

import org.jspecify.annotations.NullMarked;
