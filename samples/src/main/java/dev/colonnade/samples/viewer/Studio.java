package dev.colonnade.samples.viewer;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Scene;

/** A camera and lights for something that brings none. */
final class Studio {
    private static final float FOV_Y = 0.7f;

    private Studio() {}

    /** Looks at the box from the front, a little above and to the right, from where all of it shows. The mouse orbits. */
    static void frame(Scene scene, Bounds bounds, float marginMetres) {
        float radius = bounds.size().length() / 2 + marginMetres;
        if (!(radius > 1e-12f && radius < 1e12f)) {
            return;
        }
        float distance = radius / (float) Math.sin(FOV_Y / 2);
        ArcRotateCamera camera = new ArcRotateCamera(1.23, 1.21, distance);
        camera.setTarget(bounds.center());
        camera.setFov(FOV_Y);
        camera.setClipping(radius / 100, Double.POSITIVE_INFINITY);
        scene.setCamera(camera);
    }

    /** Adds daylight, in which a sun of the scene's own takes the place of the standard one. */
    static void light(Scene scene) {
        boolean hasSun = scene.lights().stream().anyMatch(Light.Directional.class::isInstance);
        scene.addLight(Scene.SKY_LIGHT);
        if (!hasSun) {
            scene.addLight(Scene.SUNLIGHT);
        }
    }
}
