package dev.colonnade.samples.viewer;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Scene;
import org.joml.Vector3f;

/** A camera and lights for something that brings none. */
final class Studio {
    private static final float FOV_Y = 0.7f;

    private Studio() {}

    /** Looks at the box from the front, a little above and to the right, from where all of it shows. */
    static void frame(Scene scene, Bounds bounds, float marginMetres) {
        float radius = bounds.size().length() / 2 + marginMetres;
        if (!(radius > 1e-12f && radius < 1e12f)) {
            return;
        }
        float distance = radius / (float) Math.sin(FOV_Y / 2);
        Vector3f eye = new Vector3f(0.35f, 0.4f, 1).normalize(distance).add(bounds.center());
        Camera aimed = Camera.lookingAt(eye, bounds.center());
        scene.setCamera(new Camera(eye, aimed.rotation(), FOV_Y, radius / 100, Float.POSITIVE_INFINITY));
    }

    /** Adds sky light, and a sun unless the scene has one. */
    static void light(Scene scene) {
        if (scene.lights().stream().noneMatch(Light.Directional.class::isInstance)) {
            scene.addLight(new Light.Directional(new Vector3f(0.3f, -0.7f, -0.75f), Color.WHITE, Color.WHITE, 0.75f));
        }
        Color ground = new Color(0.35f, 0.33f, 0.3f);
        scene.addLight(new Light.Hemispheric(new Vector3f(0, 1, 0), Color.WHITE, ground, Color.WHITE, 0.4f));
    }
}
