package dev.colonnade.vulkan.internal.light;

import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.render.Shadows;
import dev.colonnade.vulkan.internal.scene.LightTable;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Chooses the lights that cast shadows in a view, and aims a frustum for each map. The directional light's come first. */
final class ShadowFrusta {
    static final int MAX_MAPS = Shadows.MAX_CASCADES + Shadows.MAX_SPOT_LIGHTS;

    /** How far towards the sun a caster may be. */
    private static final float CASTER_REACH_METRES = 2000;

    /** How far the cascades' ends are from even steps towards even ratios. */
    private static final double LOGARITHMIC_SHARE = 0.7;

    private static final float SPOT_NEAR_METRES = 0.05f;
    private static final double WIDEST_SPOT_RADIANS = 2.8;

    // For each map: its light, the depth at which a cascade ends, and a texel's width, for a spot light at one metre.
    final int[] lights = new int[MAX_MAPS];
    final float[] ends = new float[MAX_MAPS];
    final float[] texelMetres = new float[MAX_MAPS];
    int cascades;
    int count;

    private final LightTable table;
    private final ViewUniform view;
    private final Matrix4f clip = new Matrix4f();
    private final Quaternionf toLight = new Quaternionf();
    private final Vector3d centre = new Vector3d();
    private final Vector3d eye = new Vector3d();

    ShadowFrusta(LightTable table, ViewUniform view) {
        this.table = table;
        this.view = view;
    }

    void update(Shadows settings) {
        count = 0;
        cascades = 0;
        if (settings.mode() == Shadows.Mode.OFF) {
            return;
        }
        int sun = brightestSun();
        if (sun >= 0 && settings.distance() > view.camera().near()) {
            addCascades(sun, settings);
        }
        for (int spots = 0, spot;
                spots < settings.spotLights() && (spot = nearestSpot(settings.distance())) >= 0;
                spots++) {
            addSpot(spot, settings.mapSize());
        }
    }

    private int brightestSun() {
        int brightest = -1;
        float most = 0;
        for (int i = 0; i < table.firstLocal(); i++) {
            if (table.all().get(i) instanceof Light.Directional sun) {
                float light = sun.intensity()
                        * (sun.color().r() + sun.color().g() + sun.color().b());
                brightest = light > most ? i : brightest;
                most = Math.max(most, light);
            }
        }
        return brightest;
    }

    /** Among those that have no map yet, and whose light comes within the distance. */
    private int nearestSpot(float distance) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = table.firstLocal(); i < table.all().size(); i++) {
            if (table.all().get(i) instanceof Light.Spot spot && spot.intensity() > 0 && !hasMap(i)) {
                double away = centre.set(spot.position()).distance(view.eye());
                if (away < least && away - table.limited(spot.range()) < distance) {
                    least = away;
                    nearest = i;
                }
            }
        }
        return nearest;
    }

    private boolean hasMap(int light) {
        for (int map = 0; map < count; map++) {
            if (lights[map] == light) {
                return true;
            }
        }
        return false;
    }

    private void addCascades(int sun, Shadows settings) {
        Camera camera = view.camera();
        cascades = settings.mode() == Shadows.Mode.SINGLE ? 1 : settings.cascades();
        face(((Light.Directional) table.all().get(sun)).direction());
        double far = Math.min(settings.distance(), camera.far());
        double start = camera.near();
        for (int cascade = 1; cascade <= cascades; cascade++) {
            double share = (double) cascade / cascades;
            double even = camera.near() + (far - camera.near()) * share;
            double first = Math.min(Math.max(camera.near(), 0.5), far);
            double end = camera.isOrthographic()
                    ? even
                    : even + (first * Math.pow(far / first, share) - even) * LOGARITHMIC_SHARE;
            addCascade(sun, start, end, settings.mapSize());
            start = end;
        }
    }

    /** Covers the sphere around a slice of the view, whose size does not change as the camera turns. */
    private void addCascade(int sun, double start, double end, int mapSize) {
        double nearRadius = view.halfDiagonalAt(start);
        double farRadius = view.halfDiagonalAt(end);
        double depth = Math.min(
                end, (start + end) / 2 + (farRadius * farRadius - nearRadius * nearRadius) / (2 * (end - start)));
        // With a margin for the filter, and for the snapping below.
        double radius = Math.hypot(end - depth, farRadius) * (1 + 12.0 / mapSize);
        double texel = 2 * radius / mapSize;
        toLight.transform(
                view.camera().rotation().transform(centre.set(0, 0, -depth)).normalize(depth));
        toLight.transform(eye.set(view.eye()));
        // The map moves by whole texels of the world, so that edges do not crawl.
        centre.x = Math.rint((centre.x + eye.x) / texel) * texel - eye.x;
        centre.y = Math.rint((centre.y + eye.y) / texel) * texel - eye.y;
        ViewUniform.orthographic(
                        clip, (float) radius, (float) radius, (float) -radius - CASTER_REACH_METRES, (float) radius)
                .translate((float) -centre.x, (float) -centre.y, (float) -centre.z)
                .rotate(toLight);
        add(sun, (float) end, (float) texel);
    }

    private void addSpot(int index, int mapSize) {
        Light.Spot spot = (Light.Spot) table.all().get(index);
        float tangent =
                (float) (Math.tan(Math.clamp(spot.angle(), 0.01, WIDEST_SPOT_RADIANS) / 2) * (1 + 12.0 / mapSize));
        face(spot.direction());
        eye.set(view.eye()).sub(spot.position());
        float range = Math.max(table.limited(spot.range()), 2 * SPOT_NEAR_METRES);
        ViewUniform.perspective(clip, tangent, tangent, SPOT_NEAR_METRES, range)
                .rotate(toLight)
                .translate((float) eye.x, (float) eye.y, (float) eye.z);
        add(index, 0, 2 * tangent / mapSize);
    }

    private void face(Vector3fc direction) {
        boolean steep = Math.abs(direction.y()) > 0.99f * direction.length();
        toLight.identity().lookAlong(direction.x(), direction.y(), direction.z(), 0, steep ? 0 : 1, steep ? 1 : 0);
    }

    private void add(int light, float end, float texel) {
        view.setFrustum(ViewUniform.FIRST_SHADOW + count, clip);
        lights[count] = light;
        ends[count] = end;
        texelMetres[count++] = texel;
    }
}
