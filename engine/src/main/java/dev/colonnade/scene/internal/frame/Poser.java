package dev.colonnade.scene.internal.frame;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.Camera;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.Palettes;
import java.lang.foreign.MemorySegment;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives a simulation's frames the poses of its rigged entities, if it is registered as a service under this type. */
public interface Poser {
    /** Brings the entities' {@link BakedPlay} up to date. It is called first in each frame. */
    void prepare();

    /**
     * Poses the entities that the frame draws by their skeletons.
     *
     * @param blocks the block of each chunk that has something to draw, by {@linkplain ChunkView#id ID}
     * @param camera in the coordinates of the blocks
     */
    Palettes pose(
            IntFunction<@Nullable InstanceBlock> blocks, Camera camera, CharacterDetail detail, float interpolation);

    /** A chunk's column of {@link Palettes.Slot}s as of the last {@link #pose}, or null if no row has a palette. */
    @Nullable
    MemorySegment slots(int chunkId);

    /** It stays the same only while that column does, or its absence. */
    long slotsRevision(int chunkId);
}
