package dev.colonnade.particle;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.internal.ParticleSetup;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A drawn simulation of ten steps a second, in which a rocket plays an effect at tick 5. */
abstract class ParticleFixture {
    /** Ten a second, which rise at one metre a second for a long time. */
    static final ParticleEffect STREAM =
            ParticleEffect.builder().rate(10).lifetime(100, 100).build();

    static final ParticleEffect POP =
            ParticleEffect.builder().burst(7).lifetime(100, 100).build();

    record Seen(float x, float y, float z, float life, float size, float angle) {}

    @EntityClass
    interface Rocket extends SceneEntity {}

    interface Flying {
        @EachEntity
        @With(Rocket.class)
        static void fly(PositionRef position, Step step) {
            position.x(position.x() + 10 * step.dt());
        }

        @EachStep
        static void pop(@With(Rocket.class) Query rockets, Step step, @Writes Particles particles) {
            if (step.tick() == 5 && !rockets.isEmpty()) {
                particles.play(POP, 0, 0, 9);
            }
        }
    }

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @AutoClose
    Simulation simulation;

    SceneFrames frames;

    @BeforeEach
    void open() {
        open(true);
    }

    void open(boolean simd) {
        if (simulation != null) {
            simulation.close();
        }
        simulation = build(simd);
        frames = new SceneFrames(simulation);
    }

    static Simulation build(boolean simd) {
        SimulationBuilder game = Simulation.builder("sky")
                .entityClasses(Rocket.class)
                .systems(Flying.class)
                .stepSeconds(0.1)
                .simd(simd);
        return LargeWorld.addTo(ParticleSetup.addTo(SceneSetup.addTo(game, AssetRoots.folder(Path.of(".")))))
                .build();
    }

    Particles particles() {
        return simulation.service(Particles.class);
    }

    long emit(ParticleEffect effect) {
        return emit(EmitterEntity.class, effect);
    }

    long emit(Class<?> entityClass, ParticleEffect effect) {
        String name = "effect " + simulation.entityCount();
        Scene.of(simulation).particleEffects().define(name, effect);
        return simulation.spawn(entityClass, new Position(0, 0, 0), ParticleEmitter.of(name));
    }

    /** Draws after each step. */
    List<Seen> run(int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
            frames.frame(1);
        }
        return seen(1);
    }

    /** The youngest first. */
    List<Seen> seen(float interpolation) {
        List<Seen> all = new ArrayList<>();
        for (ParticleBatch batch : frames.frame(interpolation).particles()) {
            for (int row = 0; row < batch.count(); row++) {
                all.add(new Seen(
                        at(batch, ParticleBatch.POSITION, row),
                        at(batch, ParticleBatch.POSITION + 1, row),
                        at(batch, ParticleBatch.POSITION + 2, row),
                        at(batch, ParticleBatch.LIFE, row),
                        at(batch, ParticleBatch.SIZE, row),
                        at(batch, ParticleBatch.ANGLE, row)));
            }
        }
        all.sort(Comparator.comparingDouble(Seen::life).thenComparingDouble(Seen::size));
        return all;
    }

    private static float at(ParticleBatch batch, int column, int row) {
        return batch.column(column).getAtIndex(ValueLayout.JAVA_FLOAT, row);
    }
}
