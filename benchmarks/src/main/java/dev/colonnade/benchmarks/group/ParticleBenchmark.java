package dev.colonnade.benchmarks.group;

import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A step and a frame of particles that fall, slow and spin, with nothing drawn. They live for about ten seconds. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class ParticleBenchmark {
    private static final float MEAN_LIFETIME_SECONDS = 10;

    @Param({"colonnade", "scalar"})
    public String side;

    @Param("1000000")
    public int count;

    private Simulation simulation;
    private SceneFrames frames;

    @Setup
    public void fill() {
        Scene scene = new Scene(AssetRoots.folder(Path.of(".")));
        ParticleEffect snow = ParticleEffect.builder()
                .rate(count / MEAN_LIFETIME_SECONDS)
                .lifetime(MEAN_LIFETIME_SECONDS - 2, MEAN_LIFETIME_SECONDS + 2)
                .prewarm(true)
                .area(Area.box(100, 0, 100))
                .spread(3)
                .gravity(0, -1, 0)
                .drag(0.5f)
                .spin(1)
                .build();
        scene.particleEffects().define("snow", snow);
        simulation = Particles.addTo(
                        scene.addTo(Simulation.builder("winter").threads(1).simd(!side.equals("scalar"))))
                .build();
        simulation.spawn(EmitterEntity.class, ParticleEmitter.of("snow"));
        frames = new SceneFrames(simulation);
    }

    @Benchmark
    public int drift() {
        simulation.step();
        return frames.frame(1).particles().getFirst().count();
    }

    @TearDown
    public void close() {
        int alive = drift();
        simulation.close();
        if (Math.abs(alive - count) > count / 50) {
            throw new IllegalStateException(alive + " particles were alive, and not about " + count);
        }
    }
}
