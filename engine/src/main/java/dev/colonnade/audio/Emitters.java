package dev.colonnade.audio;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an {@link Emitter} for each entity that has a {@link SoundBehavior}. It compares with the state once a frame, and
 * so needs no telling of spawns, despawns or restores, and lets the sounds play on through a rollback.
 */
final class Emitters {
    private final Simulation simulation;
    private final SimulationSounds soundscape;
    private final WorldTransforms transforms;
    private final Chunks chunks;
    private final Consumer<ChunkView> scan = this::scan;
    private final List<Emitter> all = new ArrayList<>();
    private @Nullable Emitter[] bySlot = {};
    private long[] versions = {};
    private int rows;

    // The spatial ones, side by side.
    private long[] entities = {};

    private double[] places = {};
    private int spatialCount;

    private boolean changed;
    private boolean stepping;
    private boolean restored;
    private boolean rolledBack;

    Emitters(Simulation simulation, SimulationSounds soundscape) {
        this.simulation = simulation;
        this.soundscape = soundscape;
        transforms = simulation.service(WorldTransforms.class);
        chunks = simulation.chunks(Filter.with(SoundBehavior.class));
    }

    void beforeStep() {
        stepping = true;
    }

    /** Comes after a step or a restore. */
    void settle() {
        if (simulation.isReplaying()) {
            rolledBack = true;
        } else if (!stepping) {
            restored = true;
        }
        stepping = false;
    }

    /** Builds the sounds of the entities that have come, and closes those of the ones that have gone. */
    void follow() {
        rows = 0;
        chunks.forEach(scan);
        if (rows != all.size()) {
            all.removeIf(this::closeIfGone);
            changed = true;
        }
        restored = false;
        rolledBack = false;
    }

    /** Gives an entity these sounds in place of its own, and returns them. */
    List<Sound> build(long entity, Map<String, SoundConfig> configs) {
        Emitter emitter = of(entity);
        if (emitter == null) {
            return List.of();
        }
        build(emitter, configs);
        return emitter.sounds();
    }

    Optional<Sound> find(long entity, String name) {
        return Optional.ofNullable(of(entity)).flatMap(emitter -> emitter.find(name));
    }

    void place(float interpolation) {
        if (changed) {
            listSpatial();
        }
        if (spatialCount > 0) {
            transforms.drawnAbsolute(entities, spatialCount, interpolation, places);
        }
    }

    void stopAll() {
        all.forEach(emitter -> emitter.sounds().forEach(Sound::stop));
    }

    void close() {
        all.forEach(Emitter::close);
    }

    private void scan(ChunkView chunk) {
        rows += chunk.rows();
        if (chunk.id() >= versions.length) {
            versions = Arrays.copyOf(versions, 2 * chunk.id() + 1);
        }
        long version = chunk.version(SoundState.class);
        if (versions[chunk.id()] != version) {
            versions[chunk.id()] = version;
            for (int row = 0; row < chunk.rows(); row++) {
                scan(chunk, row);
            }
        }
    }

    private void scan(ChunkView chunk, int row) {
        long entity = chunk.entity(row);
        long hash = chunk.hash(SoundState.class, row);
        Emitter known = of(entity);
        Emitter emitter = known == null ? add(entity) : known;
        if (known == null || ((restored || rolledBack) && hash != emitter.stateHash)) {
            build(emitter, chunk.get(SoundState.class, row).sounds());
        }
        if (restored) {
            emitter.restart();
        }
        emitter.stateHash = hash;
    }

    private @Nullable Emitter of(long entity) {
        if (!simulation.isAlive(entity)) {
            return null;
        }
        int slot = simulation.slotOf(entity);
        Emitter emitter = slot < bySlot.length ? bySlot[slot] : null;
        // After a restore, a handle may be given out again.
        return emitter != null && emitter.entity == entity && emitter.serial == simulation.serial(entity)
                ? emitter
                : null;
    }

    private Emitter add(long entity) {
        int slot = simulation.slotOf(entity);
        if (slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, slot + slot / 2 + 1);
        }
        Emitter emitter = new Emitter(entity, simulation.serial(entity), slot);
        bySlot[slot] = emitter;
        all.add(emitter);
        return emitter;
    }

    private boolean closeIfGone(Emitter emitter) {
        if (emitter.equals(of(emitter.entity)) && simulation.hasBehavior(emitter.entity, SoundBehavior.class)) {
            return false;
        }
        if (emitter.equals(bySlot[emitter.slot])) {
            bySlot[emitter.slot] = null;
        }
        emitter.close();
        return true;
    }

    private void build(Emitter emitter, Map<String, SoundConfig> configs) {
        Class<?> type = simulation.classOf(emitter.entity);
        emitter.build(configs, (name, config) -> create(type, name, config));
        changed = true;
    }

    private @Nullable Sound create(Class<?> entityClass, String name, SoundConfig config) {
        try {
            if (config.hasPlace() && !SceneEntity.class.isAssignableFrom(entityClass)) {
                throw new IllegalArgumentException("The sound '" + name + "' is spatial, which takes a SceneEntity.");
            }
            Sound sound = soundscape.audio().createSound(name, config);
            sound.home = soundscape;
            sound.recurs = true;
            return sound;
        } catch (IllegalArgumentException e) {
            soundscape.warn(entityClass.getSimpleName() + ": " + e.getMessage());
            return null;
        }
    }

    private void listSpatial() {
        changed = false;
        if (all.size() > entities.length) {
            entities = new long[2 * all.size()];

            places = new double[3 * entities.length];
        }
        spatialCount = 0;
        for (Emitter emitter : all) {
            if (emitter.isSpatial()) {
                emitter.spot.follow(places, 3 * spatialCount);
                entities[spatialCount++] = emitter.entity;
            }
        }
    }
}
