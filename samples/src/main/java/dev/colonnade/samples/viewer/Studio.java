package dev.colonnade.samples.viewer;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Light;
import dev.colonnade.samples.light.Panorama;
import dev.colonnade.scene.Scene;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera and lights for something that brings none. */
final class Studio {
    private static final float FOV_Y = 0.7f;

    private static final Vector3fc KEY = new Vector3f(-0.3f, 0.7f, 0.75f);
    private static final Vector3fc FILL = new Vector3f(1, 0.25f, 0.4f);
    private static final Vector3fc RIM = new Vector3f(-0.5f, 0.5f, -1);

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
        Texture room = Panorama.of("the studio", 64, Studio::lightFrom);
        Environment own = scene.graphics().environment();
        scene.graphics().setEnvironment(own.withLight(room).withResolution(64).withStrength(1));
        if (scene.lights().stream().noneMatch(Light.Directional.class::isInstance)) {
            scene.addLight(Light.directional(new Vector3f(KEY).negate(), Color.WHITE, 0.35f));
        }
    }

    /** A grey room with a dark floor, and three soft lamps for metals to mirror. */
    private static Vector3fc lightFrom(Vector3fc direction) {
        float walls = 0.1f + 0.3f * Math.clamp(0.4f + 4 * direction.y(), 0, 1);
        float lamps = 4 * Panorama.disc(direction, KEY, 0.4f)
                + 1.5f * Panorama.disc(direction, FILL, 0.5f)
                + 3 * Panorama.disc(direction, RIM, 0.3f);
        return new Vector3f(walls + lamps);
    }
}
