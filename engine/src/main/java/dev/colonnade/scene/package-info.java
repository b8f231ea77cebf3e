/** Where things are and what they look like. The axes are glTF's: right-handed, +Y up, -Z forward, in metres and radians. */
@NullMarked
package dev.colonnade.scene;

import org.jspecify.annotations.NullMarked;
