package dev.colonnade.samples.crowd;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Light;
import dev.colonnade.render.Shadows;
import dev.colonnade.scene.Scene;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The ground, the light and the camera. */
final class Plaza {
    private static final Color HAZE = new Color(0.6f, 0.7f, 0.86f);

    private Plaza() {}

    static void build(Scene scene, float radius) {
        Material paving =
                Material.of(new Color(0.3f, 0.28f, 0.25f)).withRoughness(1).withCastsShadows(false);
        scene.place(Mesh.of(Shapes.ground(20 * radius + 400, 20 * radius + 400), paving), new Matrix4f());
        scene.setBackground(HAZE);
        scene.addLight(Light.directional(new Vector3f(-0.6f, -0.7f, -0.45f), new Color(1, 0.95f, 0.85f), 0.9f));
        scene.addLight(Light.hemispheric(new Vector3f(0, 1, 0), HAZE, new Color(0.3f, 0.27f, 0.23f), 0.55f));
        scene.graphics().setFog(new Fog.Linear(HAZE, 40 + radius / 2, 100 + 4 * radius));
        scene.graphics().setShadows(Shadows.CASCADED.withDistance(70));

        // Near the edge and looking in, so that the nearest show their limbs and nearly all the rest are in view.
        ArcRotateCamera camera = new ArcRotateCamera(Math.PI / 2, 1.27, 22);
        camera.setTarget(0, 1, Math.max(0, radius - 32));
        camera.setBetaLimits(0.05, 1.55);
        camera.setClipping(0.1, Double.POSITIVE_INFINITY);
        scene.setCamera(camera);
    }
}
