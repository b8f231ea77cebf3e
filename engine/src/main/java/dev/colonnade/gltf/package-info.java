/** Imports glTF 2.0 files into immutable scenes that need no renderer. Start at {@link dev.colonnade.gltf.Model}. */
@NullMarked
package dev.colonnade.gltf;

import org.jspecify.annotations.NullMarked;
