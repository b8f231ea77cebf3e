package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Primitive;
import java.util.Objects;

/** The entities of the chunk that one thread is running a system on. */
final class ChunkRows implements Rows {
    /**
     * The generator's increment times 2,654,435,761. Entities draw from one sequence, and start that many numbers apart
     * for each slot, so theirs never overlap and starting one costs a multiplication.
     */
    @SuppressWarnings("ConstantOverflow") // The generator counts modulo 2^64.
    private static final long SLOT_SPACING = 0x9E3779B97F4A7C15L * 2_654_435_761L;

    private static final int OUTSIDE = -1;

    private final World world;
    private final long nameSeed;
    private final GameRandom random = new GameRandom(0);
    private final int[] slots;
    private int count = OUTSIDE;
    private long tickSeed;

    /** The seed comes from the system's name, so adding or reordering systems leaves its numbers as they were. */
    ChunkRows(World world, String systemName, Scratch scratch) {
        this.world = world;
        nameSeed = GameRandom.seedOf(systemName);
        slots = (int[]) scratch.claim(Primitive.INT);
    }

    void enter(int chunkId, int rows) {
        count = rows;
        world.copySlots(chunkId, slots, rows);
        tickSeed = GameRandom.derive(GameRandom.derive(world.seed(), nameSeed), world.tick());
    }

    void leave() {
        count = OUTSIDE;
    }

    @Override
    public int count() {
        if (count == OUTSIDE) {
            throw new IllegalStateException("Rows was used after the call that it was given to");
        }
        return count;
    }

    @Override
    public long entity(int row) {
        return world.entityInSlot(slot(row));
    }

    @Override
    public GameRandom random(int row) {
        random.reseed(tickSeed + slot(row) * SLOT_SPACING);
        return random;
    }

    private int slot(int row) {
        return slots[Objects.checkIndex(row, count())];
    }
}
