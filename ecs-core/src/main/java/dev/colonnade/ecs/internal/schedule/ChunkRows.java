package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.Chunk;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities of the chunk that one thread is running a system on. */
final class ChunkRows implements Rows {
    private final World world;
    private final long systemSeed;
    private final GameRandom random = new GameRandom(0);
    private @Nullable Chunk current;
    private long tickSeed;

    /** The seed comes from the system's name, so adding or reordering systems leaves its numbers as they were. */
    ChunkRows(World world, String systemName) {
        this.world = world;
        systemSeed = GameRandom.derive(world.seed(), GameRandom.seedOf(systemName));
    }

    void enter(Chunk chunk) {
        current = chunk;
        tickSeed = GameRandom.derive(systemSeed, world.tick());
    }

    void leave() {
        current = null;
    }

    @Override
    public int count() {
        return chunk().rows();
    }

    @Override
    public long entity(int row) {
        return world.entityAt(chunk(), Objects.checkIndex(row, count()));
    }

    @Override
    public GameRandom random(int row) {
        random.reseed(GameRandom.derive(tickSeed, world.slotAt(chunk(), Objects.checkIndex(row, count()))));
        return random;
    }

    private Chunk chunk() {
        if (current == null) {
            throw new IllegalStateException("Rows was used after the call that it was given to");
        }
        return current;
    }
}
