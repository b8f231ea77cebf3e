/**
 * Shows a simulation's scene to another engine:
 * as nodes through a {@link dev.colonnade.scene.host.SceneMirror}, or in bulk as {@link dev.colonnade.scene.host.SceneFrames}.
 */
@NullMarked
package dev.colonnade.scene.host;

import org.jspecify.annotations.NullMarked;
