package dev.colonnade.particle.internal;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.particle.internal.clock.EmitterClock;
import dev.colonnade.particle.internal.clock.EmitterClockLookup;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongArrayList;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Emits for the entities that have a {@link ParticleEmitter}. What they emit follows from their state alone. */
final class EntityEmitters {
    private static final System.Logger LOG = System.getLogger(Particles.class.getName());

    private final Flocks flocks;
    private final ParticleEffects effects;
    private final WorldTransforms transforms;
    private final Chunks chunks;
    private final EmitterClockLookup clocks;
    private final Consumer<ChunkView> collect = this::collect;

    /** By the hash of a component, since reading its text would make garbage. */
    private final Long2ObjectHashMap<String> names = new Long2ObjectHashMap<>();

    private final Set<String> unknown = new HashSet<>();
    private final LongArrayList entities = new LongArrayList();
    private final List<String> theirEffects = new ArrayList<>();
    private final Source source = new Source();
    private final Vector3f before = new Vector3f();
    private final Matrix4f world = new Matrix4f();

    // Frames lag behind the steps, so they must be told not to emit what has been cleared already.
    private final Long2LongHashMap clearedAt = new Long2LongHashMap(Long.MIN_VALUE);
    private long allClearedAt = Long.MIN_VALUE;
    private long lastClearedAt;

    EntityEmitters(Simulation simulation, Flocks flocks) {
        this.flocks = flocks;
        effects = Scene.of(simulation).particleEffects();
        transforms = simulation.service(WorldTransforms.class);
        chunks = simulation.chunks(Filter.with(SceneEntity.class, ParticleEmitter.class, EmitterClock.class));
        clocks = simulation.access(EmitterClockLookup.class);
    }

    void skipUntil(long tick, long emitter) {
        clearedAt.put(emitter, tick);
        lastClearedAt = tick;
    }

    void skipUntil(long tick) {
        allClearedAt = tick;
    }

    void forgetClears() {
        clearedAt.clear();
        allClearedAt = Long.MIN_VALUE;
    }

    void emit(Interval frame) {
        entities.clear();
        theirEffects.clear();
        chunks.forEach(collect);
        for (int i = 0; i < entities.size(); i++) {
            emit(entities.getLong(i), theirEffects.get(i), frame);
        }
        if (!clearedAt.isEmpty() && frame.to >= lastClearedAt) {
            clearedAt.clear();
        }
    }

    private void collect(ChunkView chunk) {
        for (int row = 0; row < chunk.rows(); row++) {
            long hash = chunk.hash(ParticleEmitter.class, row);
            String name = names.get(hash);
            if (name == null) {
                name = chunk.get(ParticleEmitter.class, row).effect();
                names.put(hash, name);
            }
            entities.addLong(chunk.entity(row));
            theirEffects.add(name);
        }
    }

    private void emit(long entity, String effect, Interval frame) {
        long stop = frame.tick - clocks.rested(entity);
        long start = stop - clocks.ran(entity);
        double first = Math.max(frame.from, (double) Math.max(allClearedAt, clearedAt.get(entity)));
        if (stop == start || stop <= first || !isKnown(effect) || !transforms.has(entity)) {
            return;
        }
        source.time(frame, start, (double) stop, first);
        source.owner = entity;
        source.seed = GameRandom.derive(entity, start);
        transforms.drawnPosition(entity, 0, before);
        transforms.matrix(entity, world).getTranslation(source.velocity).sub(before);
        before.fma((float) (frame.to - (frame.tick - 1)), source.velocity, source.position);
        source.velocity.div((float) frame.stepSeconds);
        if (!world.getUnnormalizedRotation(source.rotation).normalize().isFinite()) {
            source.rotation.identity();
        }
        flocks.emit(effects.get(effect), source);
    }

    private boolean isKnown(String effect) {
        boolean known = effects.names().contains(effect);
        if (!known && !effect.isEmpty() && unknown.add(effect)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "An emitter emits nothing. The scene has no particle effect '%s'. %s"
                            .formatted(effect, Spelling.advice(effect, effects.names())));
        }
        return known;
    }
}
