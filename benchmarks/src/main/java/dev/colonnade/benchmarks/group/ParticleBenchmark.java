package dev.colonnade.benchmarks.group;

import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.internal.ParticleSetup;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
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
        SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of("."))));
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
        simulation = ParticleSetup.addTo(
                        SceneSetup.addTo(Simulation.builder("winter").threads(1).simd(!side.equals("scalar")), scene))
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
