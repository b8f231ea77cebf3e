package dev.colonnade.animation.internal.pose;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.BlendPoint;
import dev.colonnade.animation.ClipLayers;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.internal.base.Casting;
import dev.colonnade.animation.internal.play.LayerSlot;
import dev.colonnade.animation.internal.play.LayerSlots;
import dev.colonnade.animation.internal.play.Mixer;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.rig.Pose;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.storage.internal.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A copy of what every entity was playing when the step began, which threads can read while systems write the columns. */
final class StepStart {
    // The places of fields among their records' columns, up to which all have four bytes.
    private static final int CLIP = 0;
    private static final int SECONDS = 1;
    private static final int FADE_CLIP = 4;
    private static final int FADE_SECONDS = 5;
    private static final int FADE_SHARE = 8;
    private static final int SLOT_LAYER = 0;
    private static final int SLOT_CLIP = 1;
    private static final int SLOT_SECONDS = 2;
    private static final int SLOT_WEIGHT = 5;
    private static final int SLOT_COLUMNS = 10;

    /** The first columns of one component in one chunk. */
    private static final class Copy {
        private static final int STRIDE = InstanceBlock.COLUMN_STRIDE_BYTES / Integer.BYTES;

        private int[] words = {};
        private long version = -1;
        private boolean present;

        void follow(ChunkView chunk, Class<? extends Record> type, int columns) {
            present = chunk.has(type);
            if (present && chunk.version(type) != version) {
                version = chunk.version(type);
                words = words.length == 0 ? new int[columns * STRIDE] : words;
                MemorySegment.copy(chunk.block(type), ValueLayout.JAVA_INT, 0, words, 0, words.length);
            }
        }

        int whole(int column, int row) {
            return present ? words[column * STRIDE + row] : 0;
        }

        float number(int column, int row) {
            return Float.intBitsToFloat(whole(column, row));
        }
    }

    private static final class Copies {
        final Copy playback = new Copy();
        final Copy point = new Copy();
        final Copy layers = new Copy();
        long rowsVersion = -1;
    }

    private final Entities entities;
    private final Chunks chunks;
    private final Consumer<ChunkView> follow = this::follow;
    private final List<Copies> byChunk = new ArrayList<>();

    // By slot.
    private long[] handles = {};
    private int[] locations = {};

    StepStart(Simulation simulation) {
        entities = simulation;
        chunks = simulation.chunks(Filter.with(Animated.class));
    }

    void update() {
        chunks.forEach(follow);
    }

    /** The entity must be alive. */
    boolean has(long entity) {
        int slot = entities.slotOf(entity);
        return slot < handles.length && handles[slot] == entity;
    }

    Pose pose(long entity, Mixer mixer) {
        int location = locations[entities.slotOf(entity)];
        Copies copies = byChunk.get(location / Chunk.CAPACITY);
        int row = location % Chunk.CAPACITY;
        Copy playback = copies.playback;
        float share = playback.number(FADE_SHARE, row);
        mixer.begin(copies.point.number(0, row), copies.point.number(1, row));
        mixer.add(playback.whole(CLIP, row), playback.number(SECONDS, row), 0, 1 - share, 0);
        mixer.add(playback.whole(FADE_CLIP, row), playback.number(FADE_SECONDS, row), 0, share, 0);
        LayerSlots slots = LayerSlots.ofThread();
        Copy layers = copies.layers;
        for (int i = 0; i < ClipLayers.CAPACITY; i++) {
            int at = i * SLOT_COLUMNS;
            LayerSlot slot = slots.slots[i];
            slot.free();
            slot.layer = layers.whole(at + SLOT_LAYER, row);
            slot.clip = layers.whole(at + SLOT_CLIP, row);
            slot.seconds = layers.number(at + SLOT_SECONDS, row);
            slot.weight = layers.number(at + SLOT_WEIGHT, row);
        }
        return mixer.pose(slots, 1);
    }

    private void follow(ChunkView chunk) {
        while (byChunk.size() <= chunk.id()) {
            byChunk.add(new Copies());
        }
        Copies copies = byChunk.get(chunk.id());
        copies.playback.follow(chunk, ClipPlayback.class, FADE_SHARE + 1);
        copies.point.follow(chunk, BlendPoint.class, 2);
        copies.layers.follow(chunk, ClipLayers.class, ClipLayers.CAPACITY * SLOT_COLUMNS);
        long rowsVersion = chunk.version(Casting.class);
        for (int row = 0; rowsVersion != copies.rowsVersion && row < chunk.rows(); row++) {
            int slot = entities.slotOf(chunk.entity(row));
            if (slot >= handles.length) {
                handles = Arrays.copyOf(handles, slot + slot / 2 + 1);
                locations = Arrays.copyOf(locations, handles.length);
            }
            handles[slot] = chunk.entity(row);
            locations[slot] = chunk.id() * Chunk.CAPACITY + row;
        }
        copies.rowsVersion = rowsVersion;
    }
}
