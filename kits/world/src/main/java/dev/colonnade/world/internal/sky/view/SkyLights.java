package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.sky.Lighting;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Sets the scene's lights by the sky. The environment's picture is costly to blur, so it is taken seldom. In between, its strength
 * follows the sky and a hemispheric light makes up the difference in colour, so what a level surface gets never steps.
 */
final class SkyLights {
    static final String DIRECT = "sky:direct";
    static final String AMBIENT = "sky:ambient";

    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final int RESOLUTION = 32;

    /** The move of the cloud cover, and of the sun in radians, at which the picture is taken at once. */
    private static final float COVER_STEP = 0.1f;

    private static final float SUN_LEAP = 0.3f;

    /** The move of the sun, the clouds or a share of the colour that is worth a picture when one is due. */
    private static final float SLIGHT = 0.02f;

    private final Scene scene;
    private final SkyPanorama panorama;
    private final Texture picture;
    private final boolean hasOwnEnvironment;
    private final Steady direct = new Steady();
    private final Steady above = new Steady();
    private final Steady below = new Steady();
    private final Vector3f sky = new Vector3f();
    private final Vector3f ground = new Vector3f();
    private final Vector3f rays = new Vector3f();
    private Light.@Nullable Directional directional;
    private Light.@Nullable Hemispheric hemispheric;

    // As they were when the picture was taken.
    private final Vector3f takenUp = new Vector3f();
    private final Vector3f takenDown = new Vector3f();
    private final Vector3f takenSun = new Vector3f();
    private final Vector3f takenPlace = new Vector3f();
    private float takenScale;
    private float takenCover;
    private double takenAt = Double.NaN;

    SkyLights(Scene scene, SkyPanorama panorama) {
        this.scene = scene;
        this.panorama = panorama;
        picture = Texture.ofPixels("sky light", panorama.texture.width(), panorama.texture.height(), Texels.PANORAMA);
        hasOwnEnvironment = scene.graphics().environment().light().isPresent();
    }

    void shine(Daylight daylight) {
        Color color = direct.color(daylight.light);
        daylight.toLight.negate(rays);
        if (directional == null || !directional.color().equals(color) || !rays.equals(directional.direction(), 0)) {
            directional = Light.directional(rays, color, 1);
            scene.setLight(DIRECT, directional);
        }
    }

    /** Whether the panorama is to be painted and {@linkplain #take taken} in this frame. */
    boolean wantsPicture(Lighting.EnvLight settings, Daylight daylight, CloudDrift drift, double now) {
        if (!usesPicture(settings)) {
            return false;
        }
        float sunMoved = daylight.toSun.distance(takenSun);
        if (Double.isNaN(takenAt) || sunMoved > SUN_LEAP || Math.abs(daylight.cover - takenCover) >= COVER_STEP) {
            return true;
        }
        return Math.abs(now - takenAt) >= settings.updateSeconds()
                && (sunMoved > SLIGHT
                        || takenPlace.distance((float) drift.u, (float) drift.v, 0) * daylight.cover > SLIGHT
                        || takenUp.distance(panorama.up) > SLIGHT * takenUp.length());
    }

    void take(Daylight daylight, CloudDrift drift, double now) {
        panorama.copyTo(picture);
        takenUp.set(panorama.up);
        takenDown.set(panorama.down);
        takenScale = panorama.scale;
        takenSun.set(daylight.toSun);
        takenPlace.set(drift.u, drift.v, 0);
        takenCover = daylight.cover;
        takenAt = now;
    }

    void surround(Lighting.EnvLight settings, Daylight daylight, float strength) {
        sky.set(daylight.ambient).mul(strength);
        ground.set(daylight.ground).mul(strength);
        float share = 0;
        if (usesPicture(settings)) {
            share = Math.min(strength, Math.min(fitting(takenUp, sky), fitting(takenDown, ground)));
            Daylight.add(sky, takenUp, -share);
            Daylight.add(ground, takenDown, -share);
        }
        if (!hasOwnEnvironment) {
            setEnvironment(usesPicture(settings) ? picture : null, share * takenScale);
        }
        Color skyColor = above.color(sky.max(rays.zero()));
        Color groundColor = below.color(ground.max(rays));
        if (hemispheric == null
                || !hemispheric.color().equals(skyColor)
                || !hemispheric.groundColor().equals(groundColor)) {
            hemispheric = Light.hemispheric(UP, skyColor, groundColor, 1);
            scene.setLight(AMBIENT, hemispheric);
        }
    }

    private boolean usesPicture(Lighting.EnvLight settings) {
        return settings.mode() == Lighting.EnvLight.Mode.SKY && !hasOwnEnvironment;
    }

    private void setEnvironment(@Nullable Texture light, float strength) {
        Environment present = scene.graphics().environment();
        if (!Objects.equals(present.light().orElse(null), light)
                || Math.abs(present.strength() - strength) > 0.001f * strength) {
            scene.graphics()
                    .setEnvironment(present.withLight(light)
                            .withResolution(RESOLUTION)
                            .withStrength(strength)
                            .withRotation(0));
        }
    }

    /** The most that a light can be multiplied by and stay within another in each channel. */
    private static float fitting(Vector3fc light, Vector3fc within) {
        float most = Float.MAX_VALUE;
        for (int channel = 0; channel < 3; channel++) {
            most = Math.min(most, within.get(channel) / Math.max(light.get(channel), 1e-9f));
        }
        return most;
    }
}
