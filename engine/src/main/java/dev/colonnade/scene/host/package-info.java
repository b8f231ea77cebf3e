/** Shows a simulation's scene to another engine, as nodes. Start at {@link dev.colonnade.scene.host.SceneMirror}. */
@NullMarked
package dev.colonnade.scene.host;

import org.jspecify.annotations.NullMarked;
