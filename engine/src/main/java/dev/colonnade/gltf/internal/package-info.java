/** What the importer shares with the levels that place its nodes. */
@NullMarked
package dev.colonnade.gltf.internal;

import org.jspecify.annotations.NullMarked;
