/** What a sound library provides to the engine. Games do not call it. */
@NullMarked
package dev.colonnade.audio.internal;

import org.jspecify.annotations.NullMarked;
