package dev.colonnade.benchmarks.contender;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Renderer;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.Outdoors;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.util.List;
import org.joml.Vector3f;

/** A level of grass and pines, with cells so wide that its terrain costs next to nothing. */
public final class Meadow implements AutoCloseable {
    private static final String NAME = "meadow";
    private static final float PINE_SHARE = 0.01f;
    private static final int CELLS = 32;
    private static final float STRIDE_METRES = 0.1f;

    private final Engine engine;
    private final float sideMetres;
    private int strides;

    /** It has about {@code count} plants. */
    public Meadow(int count, float sideMetres, Display display) {
        this.sideMetres = sideMetres;
        float density = count / (sideMetres * sideMetres);
        Biome biome = Biome.GRASSLAND
                .withAmplitude(4)
                .withProps(List.of(
                        BiomeProp.of("grass", density * (1 - PINE_SHARE)),
                        BiomeProp.of("tree_pine", density * PINE_SHARE).withMinGap(3)));
        Region base = Region.of(TerrainConfig.BASE, biome, Plot.Rectangle.around(0, 0, sideMetres, sideMetres));
        engine = Engine.builder(Outdoors.addTo(Simulation.builder("meadows")))
                .display(display)
                .size(64, 64)
                .open();
        engine.levels()
                .register(LevelConfig.builder(NAME)
                        .part(OutdoorConfig.EMPTY.withTerrain(
                                TerrainConfig.of(base, sideMetres / CELLS).withSeed(1)))
                        .build());
    }

    /** Builds the level and unloads it, and returns the number of its plants. */
    public int load() {
        int plants = engine.levels()
                .await(engine.levels().load(NAME))
                .simulation()
                .service(Foliage.class)
                .count();
        engine.levels().await(engine.levels().unload(NAME));
        return plants;
    }

    public void enter() {
        engine.levels().await(engine.levels().transition(NAME));
    }

    /** Waits for the device, and takes a stride. The camera looks up, which changes nothing for the processor and spares a software driver. */
    public void prepare() {
        engine.renderer().ifPresent(Renderer::awaitIdle);
        float x = strides++ * STRIDE_METRES % (sideMetres / 2) - sideMetres / 4;
        engine.scene().setCamera(Camera.lookingAt(new Vector3f(x, 20, 0), new Vector3f(x, 30, 1)));
    }

    public void frame() {
        engine.fixedFrame();
    }

    @Override
    public void close() {
        engine.close();
    }
}
