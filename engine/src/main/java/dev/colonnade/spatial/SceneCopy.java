package dev.colonnade.spatial;

import dev.colonnade.scene.SceneChunk;
import java.util.function.Consumer;

/** What a service keeps of the scene. It is filled between steps, and then read by any number of threads. */
interface SceneCopy extends Consumer<SceneChunk> {
    /** Starts again. Each chunk of the scene follows. */
    void clear();
}
