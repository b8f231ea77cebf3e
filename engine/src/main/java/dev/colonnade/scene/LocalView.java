package dev.colonnade.scene;

import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A scene's camera and lights, measured from a simulation's origin. They are made anew only when they or the origin change. */
final class LocalView {

    private final Scene scene;
    private final List<Light> absoluteLights = new ArrayList<>();

    private WorldOrigin origin = WorldOrigin.ZERO;
    private Camera absoluteCamera;
    private Camera camera;
    private List<Light> lights = List.of();

    LocalView(Scene scene) {
        this.scene = scene;
        absoluteCamera = scene.camera();
        camera = absoluteCamera;
    }

    void update(WorldOrigin now) {
        boolean shifted = !now.equals(origin);
        origin = now;
        if (shifted || !scene.camera().equals(absoluteCamera)) {
            absoluteCamera = scene.camera();
            camera = origin.local(absoluteCamera);
        }
        if (origin.equals(WorldOrigin.ZERO)) {
            lights = scene.lights();
        } else if (shifted || !hasTheScenesLights()) {
            absoluteLights.clear();
            absoluteLights.addAll(scene.lights());
            lights = absoluteLights.stream().map(this::local).toList();
        }
    }

    Camera camera() {
        return camera;
    }

    List<Light> lights() {
        return lights;
    }

    /** A list's own {@code equals} would make an iterator. */
    private boolean hasTheScenesLights() {
        boolean same = absoluteLights.size() == scene.lights().size();
        for (int i = 0; same && i < absoluteLights.size(); i++) {
            same = absoluteLights.get(i).equals(scene.lights().get(i));
        }
        return same;
    }

    private Light local(Light light) {
        if (!(light instanceof Light.Point point)) {
            return light;
        }
        Vector3d place = new Vector3d(point.position()).sub(origin.x(), origin.y(), origin.z());
        return new Light.Point(
                new Vector3f().set(place), point.color(), point.specular(), point.intensity(), point.range());
    }
}
