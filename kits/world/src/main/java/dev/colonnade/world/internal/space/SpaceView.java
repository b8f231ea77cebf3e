package dev.colonnade.world.internal.space;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Light;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.internal.view.Glsl;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.space.Globe;
import dev.colonnade.world.space.Space;
import dev.colonnade.world.space.SpaceBody;
import dev.colonnade.world.space.SpaceConfig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Places the globes, lights them by the suns, and draws the stars behind them. */
public final class SpaceView implements SubjectView {
    static final SpaceConfig NOTHING = SpaceConfig.DEFAULTS.withStars(false).withAmbient(0);

    private static final String AMBIENT = "space";
    private static final ScreenPass STARS =
            ScreenPass.of("stars", ScreenPass.Stage.BACKGROUND, Glsl.read(SpaceView.class, "stars.glsl"));

    private final Scene scene;
    private final Space space;
    private final List<Shown> bodies = new ArrayList<>();
    private final Vector3d place = new Vector3d();
    private final Matrix4f matrix = new Matrix4f();
    private SpaceConfig config = NOTHING;

    /** {@code candela} is 0 unless it is a sun. */
    private record Shown(String id, SpaceBody body, PlacedMesh mesh, String light, float candela) {}

    public SpaceView(Picture picture) {
        scene = picture.scene();
        space = picture.simulation().service(Space.class);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing every body in every frame would gain nothing.
    public void draw(Picture picture) {
        boolean isNew = space.config() != config;
        if (isNew) {
            rebuild(space.config());
        }
        for (int i = 0; i < bodies.size(); i++) {
            Shown shown = bodies.get(i);
            if (isNew || shown.body().orbit().isPresent() || shown.body().spinSeconds() != 0) {
                move(shown, picture.seconds());
            }
        }
        if (config.stars()) {
            picture.show(STARS);
        }
    }

    private void rebuild(SpaceConfig next) {
        config = next;
        Map<Globe, Mesh> meshes = new HashMap<>();
        for (Shown old : bodies) {
            meshes.put(old.body().globe(), old.mesh().mesh());
            old.mesh().remove();
            scene.removeLight(old.light());
        }
        bodies.clear();
        config.bodies().forEach((id, body) -> {
            PlacedMesh mesh = scene.place(meshes.computeIfAbsent(body.globe(), Globe::bakeMesh), matrix.identity());
            bodies.add(new Shown(
                    id, body, mesh, "space:" + id, isSun(body) ? body.intensity() * reachSquared(id, body) : 0));
        });
        scene.removeLight(AMBIENT);
        if (config.ambient() > 0) {
            scene.setLight(
                    AMBIENT,
                    Light.hemispheric(new Vector3f(0, 0, 1), Color.WHITE, Color.WHITE, config.ambient())
                            .withSpecular(Color.BLACK));
        }
    }

    private void move(Shown shown, double seconds) {
        SpaceBody body = shown.body();
        Orbits.place(config, shown.id(), seconds, place);
        matrix.translation((float) place.x, (float) place.y, (float) place.z)
                .rotateX(body.tilt())
                .rotateZ((float) Orbits.turned(seconds, body.spinSeconds()));
        shown.mesh().move(matrix);
        if (shown.candela() > 0) {
            scene.setLight(
                    shown.light(),
                    Light.point(new Vector3f().set(place), Color.WHITE, shown.candela(), Float.POSITIVE_INFINITY));
        }
    }

    /** To the nearest planet at the start. A sun with none lights as if one were ten radii away. */
    private float reachSquared(String id, SpaceBody sun) {
        Vector3d from = Orbits.place(config, id, 0, new Vector3d());
        return (float) config.bodies().entrySet().stream()
                .filter(other -> !isSun(other.getValue()))
                .mapToDouble(
                        other -> Orbits.place(config, other.getKey(), 0, place).distanceSquared(from))
                .min()
                .orElse(100.0 * sun.globe().radius() * sun.globe().radius());
    }

    private static boolean isSun(SpaceBody body) {
        return body.globe().style() == Globe.Style.SUN;
    }
}
