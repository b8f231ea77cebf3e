/**
 * Loads each of a game's files once, and keeps it for as long as someone holds it. Start at
 * {@link dev.colonnade.asset.cache.AssetManager}.
 */
@NullMarked
package dev.colonnade.asset.cache;

import org.jspecify.annotations.NullMarked;
