package dev.colonnade.world.internal.sky.view;

import dev.colonnade.world.internal.sky.state.Atmosphere;
import org.joml.Vector2f;

/** How far the wind has carried the clouds. It sums each frame's way, so a change of the wind never makes them jump. */
final class CloudDrift {
    /** The share of the texture that spans the clouds' height above the camera. */
    private static final float SCALE = 0.19f;

    /** That height. Real clouds are higher, and so seem to stand still. */
    private static final float HEIGHT_METRES = 260;

    /** The texture's coordinates for each height away from the zenith. */
    float scale = SCALE;

    /** The texture's coordinates at the zenith. The shader scales them by tenths only, so they wrap at ten. */
    double u;

    double v;

    private final Vector2f wind = new Vector2f();
    private double last = Double.NaN;

    void update(Atmosphere atmosphere, float windFactor, double now) {
        scale = SCALE / atmosphere.cloudFade().get(2, now);
        double seconds = Double.isNaN(last) ? now : now - last;
        double way = seconds * windFactor * atmosphere.cloudFade().get(3, now) * scale / HEIGHT_METRES;
        atmosphere.steadyWind(now, wind);
        u = (u - wind.x * way) % 10;
        v = (v - wind.y * way) % 10;
        last = now;
    }
}
