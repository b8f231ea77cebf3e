package dev.colonnade.spatial.internal.copy;

import dev.colonnade.scene.internal.SceneChunk;
import java.util.function.Consumer;

/** What a service keeps of the scene. It is filled between steps, and then read by any number of threads. */
public interface SceneCopy extends Consumer<SceneChunk> {
    /** Starts again. Each chunk of the scene follows. */
    void clear();
}
