package dev.colonnade.particle.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.frame.ParticleSource;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's particles. Each frame moves them on to its own moment, and adds those that were born since the last frame's.
 * Steps do nothing here, so running them again cannot repeat or restart anything. Moments are counted in steps.
 */
final class ParticleField implements ParticleSource, SimulationService {
    /** What only a simulation that is drawn has. */
    private record Drawn(Flocks flocks, EntityEmitters emitters, Shots shots, WorldTransforms transforms) {}

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Simulation simulation;

    private final Interval interval = new Interval();
    private @Nullable Drawn drawn;
    private WorldOrigin origin = WorldOrigin.ZERO;

    /** A step that starts before this tick has run before. */
    private long reached;

    @Override
    public void open(Simulation owner, boolean usedInSteps) {
        simulation = owner;
    }

    @Override
    public void settle() {
        reached = Math.max(reached, simulation.tick());
    }

    @Override
    public void close() {
        drawn = null;
    }

    @Override
    public void watch() {
        if (drawn == null) {
            Flocks flocks = new Flocks(simulation.simd());
            drawn = new Drawn(
                    flocks,
                    new EntityEmitters(simulation, flocks),
                    new Shots(flocks),
                    simulation.service(WorldTransforms.class));
        }
    }

    @Override
    public List<? extends ParticleBatch> advance(float interpolation) {
        Drawn parts = Objects.requireNonNull(drawn, "The particles are not being watched");
        long tick = simulation.tick();
        if (tick < reached) {
            // The game has gone back and stayed there. Its emitters give what they had emitted by then.
            parts.flocks.clearAll();
            parts.shots.dropAfter(tick);
            parts.emitters.forgetClears();
            interval.reset();
            reached = tick;
        }
        interval.moveTo(tick, interpolation, simulation.stepSeconds());
        WorldOrigin now = parts.transforms.origin();
        if (!now.equals(origin)) {
            parts.flocks.shift(
                    (float) (origin.x() - now.x()), (float) (origin.y() - now.y()), (float) (origin.z() - now.z()));
            origin = now;
        }
        if (interval.to > interval.from) {
            parts.flocks.advance(interval.seconds());
            parts.emitters.emit(interval);
            parts.shots.emit(interval, origin);
        }
        return parts.flocks.living();
    }

    void play(ParticleEffect effect, float x, float y, float z) {
        if (drawn != null && isNew()) {
            WorldOrigin from = drawn.transforms.origin();
            drawn.shots.add(effect, simulation.tick(), from.x() + x, from.y() + y, from.z() + z);
        }
    }

    void clear(long emitter) {
        if (drawn != null && isNew() && emitter != Entities.NONE) {
            drawn.flocks.clear(emitter);
            drawn.emitters.skipUntil(simulation.tick(), emitter);
        }
    }

    void clearAll() {
        if (drawn != null && isNew()) {
            drawn.flocks.clearAll();
            drawn.shots.dropAfter(Long.MIN_VALUE);
            drawn.emitters.skipUntil(simulation.tick());
        }
    }

    private boolean isNew() {
        return !simulation.isReplaying() && (simulation.isIdle() || simulation.tick() >= reached);
    }
}
