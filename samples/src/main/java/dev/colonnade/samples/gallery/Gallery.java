package dev.colonnade.samples.gallery;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Shadows;
import dev.colonnade.render.View;
import dev.colonnade.samples.light.Panorama;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "A colonnade at sunset, with shadows, many lights, fire, effects and a shader of its own.")
public final class Gallery implements Game {
    private static final Vector3fc TO_THE_SUN = new Vector3f(-0.85f, 0.36f, -0.4f).normalize();

    @Option(names = "--map", description = "Add a view from above, in a corner.")
    boolean map;

    public Gallery() {}

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("gallery").entityClasses(Banners.Banner.class);
    }

    @Override
    public void start(Engine engine) {
        Scene scene = engine.scene();
        Court.build(scene);
        Banners.hang(engine.simulation());
        Braziers.light(engine.simulation());
        light(scene);

        ArcRotateCamera camera = new ArcRotateCamera(1.36, 1.46, 12.5);
        camera.setTarget(new Vector3f(0, 1.7f, 0));
        scene.setCamera(camera);
        if (map) {
            Camera above =
                    Camera.lookingAt(new Vector3f(0, 30, 0), new Vector3f()).orthographic(24, 50);
            scene.setView(
                    "map", View.inRegion(above, 0.78f, 0.03f, 0.2f, 0.3f).withPostProcessing(PostProcessing.NONE));
        }
    }

    private static void light(Scene scene) {
        scene.addLight(Light.directional(new Vector3f(TO_THE_SUN).negate(), new Color(1, 0.68f, 0.4f), 2.2f));

        Graphics graphics = scene.graphics();
        graphics.setEnvironment(Environment.of(Panorama.of("the evening sky", 256, Gallery::sky)));
        graphics.setShadows(Shadows.CASCADED.withDistance(50));
        graphics.setClustering(Clustering.DEFAULTS);
        graphics.setFog(new Fog.Linear(new Color(0.55f, 0.38f, 0.3f), 30, 220));

        graphics.setPostProcessing(PostProcessing.NONE
                .withToneMapping(PostProcessing.ToneMapping.ACES)
                .withSsao(new PostProcessing.Ssao(0.8f, 16, 0.8f))
                .withBloom(new PostProcessing.Bloom(0.3f, 1.2f, 0.5f, 96))
                .withVignette(PostProcessing.Vignette.DEFAULTS));
    }

    private static Vector3fc sky(Vector3fc direction) {
        float height = Math.abs(direction.y());
        Vector3f color = new Vector3f(0.55f, 0.38f, 0.3f)
                .lerp(
                        direction.y() > 0 ? new Vector3f(0.07f, 0.15f, 0.38f) : new Vector3f(0.1f, 0.08f, 0.07f),
                        1 - (float) Math.exp(-4 * height));
        float glow = (float) Math.exp(-3.5 * direction.angle(TO_THE_SUN));
        return color.add(3 * glow, 1.6f * glow, 0.6f * glow);
    }
}
