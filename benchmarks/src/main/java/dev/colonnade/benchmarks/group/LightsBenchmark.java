package dev.colonnade.benchmarks.group;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Light;
import dev.colonnade.render.Renderer;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame of a floor under many small lamps, until the device has drawn it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class LightsBenchmark {
    private static final float HALF_SIDE_METRES = 50;

    @Param({"clustered", "plain"})
    public String side;

    @Param("1000")
    public int count;

    private Engine engine;
    private Renderer renderer;

    @Setup
    public void fill() {
        engine = Engine.builder(Simulation.builder("lamps"))
                .display(Display.OFF_SCREEN)
                .size(320, 180)
                .open();
        renderer = engine.renderer().orElseThrow();
        Scene scene = engine.scene();
        scene.place(Mesh.of(Shapes.ground(400, 400), Material.of(Color.WHITE)), new Matrix4f());
        scene.setCamera(Camera.lookingAt(new Vector3f(0, 35, 45), new Vector3f()));
        scene.graphics().setClustering(side.equals("clustered") ? Clustering.DEFAULTS : null);
        Random random = new Random(1);
        for (int lamp = 0; lamp < count; lamp++) {
            float x = random.nextFloat(-HALF_SIDE_METRES, HALF_SIDE_METRES);
            Vector3f place = new Vector3f(x, 1, random.nextFloat(-HALF_SIDE_METRES, HALF_SIDE_METRES));
            scene.addLight(Light.point(place, Color.WHITE, 1, 4));
        }
    }

    @Benchmark
    public void light() {
        engine.fixedFrame();
        renderer.awaitIdle();
    }

    @TearDown
    public void close() {
        engine.close();
    }
}
