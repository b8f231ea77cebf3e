package dev.colonnade.scene.internal.frame;

import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.render.View;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.content.SceneContents;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A scene's cameras and lights, measured from a simulation's origin. They are made anew only when they or the origin change. */
public final class LocalView {

    private final SceneContents scene;
    private final List<Light> absoluteLights = new ArrayList<>();

    private WorldOrigin origin = WorldOrigin.ZERO;
    private Camera absoluteCamera;
    private Camera camera;
    private List<Light> lights = List.of();
    private List<View> views = List.of();
    private long viewsRead;

    public LocalView(SceneContents scene) {
        this.scene = scene;
        absoluteCamera = scene.camera();
        camera = absoluteCamera;
    }

    public void update(WorldOrigin now) {
        boolean shifted = !now.equals(origin);
        origin = now;
        if (shifted || !scene.camera().equals(absoluteCamera)) {
            absoluteCamera = scene.camera();
            camera = origin.local(absoluteCamera);
        }
        if (shifted || viewsRead != scene.viewsRevision()) {
            viewsRead = scene.viewsRevision();
            views = scene.views().values().stream()
                    .map(view -> view.withCamera(origin.local(view.camera())))
                    .toList();
        }
        if (origin.equals(WorldOrigin.ZERO)) {
            lights = scene.lights();
        } else if (shifted || !hasTheScenesLights()) {
            absoluteLights.clear();
            absoluteLights.addAll(scene.lights());
            lights = absoluteLights.stream().map(this::local).toList();
        }
    }

    public Camera camera() {
        return camera;
    }

    public List<View> views() {
        return views;
    }

    public List<Light> lights() {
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
        return switch (light) {
            case Light.Directional _, Light.Hemispheric _ -> light;
            case Light.Point point -> point.withPosition(local(point.position()));
            case Light.Spot spot -> spot.withPosition(local(spot.position()));
            case Light.RectArea area -> area.withPosition(local(area.position()));
        };
    }

    private Vector3f local(Vector3fc absolute) {
        return new Vector3f().set(new Vector3d(absolute).sub(origin.x(), origin.y(), origin.z()));
    }
}
