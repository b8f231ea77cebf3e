/** What a sound library provides to the engine. Games do not call it. */
@NullMarked
package dev.colonnade.audio.backend;

import org.jspecify.annotations.NullMarked;
