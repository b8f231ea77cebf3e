package dev.colonnade.world.internal;

import dev.colonnade.ecs.Checkpointed;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a level's outdoors were built from and into: immutable objects that are no state, by their class. They ride along in
 * snapshots, so a simulation that is built from one stands in the same world. A loaded level has built its own.
 */
public final class Contents implements Checkpointed {
    private record Held(Map<Class<?>, Object> byClass) implements Checkpoint {
        @Override
        public byte[] toBytes() {
            return new byte[0];
        }
    }

    private Held held = new Held(Map.of());

    public Contents() {}

    public <T> void put(Class<T> type, T content) {
        Map<Class<?>, Object> all = new HashMap<>(held.byClass());
        all.put(type, content);
        held = new Held(Map.copyOf(all));
    }

    /** Null if the level has no such thing. Any thread may ask during a step. */
    public <T> @Nullable T get(Class<T> type) {
        return type.cast(held.byClass().get(type));
    }

    @Override
    public String savedName() {
        return "outdoors";
    }

    @Override
    public int snapshotBytes() {
        return 0;
    }

    @Override
    public void save(ByteBuffer out) {}

    @Override
    public void restore(ByteBuffer in) {}

    @Override
    public Checkpoint checkpoint() {
        return held;
    }

    @Override
    public @Nullable Checkpoint readCheckpoint(ByteBuffer in) {
        return null;
    }

    @Override
    public void resume(@Nullable Checkpoint checkpoint) {
        if (checkpoint instanceof Held other) {
            held = other;
        }
    }
}
