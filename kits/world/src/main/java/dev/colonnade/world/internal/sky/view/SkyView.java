package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Shadows;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.sky.state.SkyService;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.Sky;
import org.jspecify.annotations.Nullable;

/** Draws the sky, and has it set the lights, the fog and the air. */
public final class SkyView implements SubjectView {
    /** How often the water's picture of the sky is painted, in game time. */
    private static final double MIRROR_SECONDS = 0.25;

    private final Heavens heavens;
    private final SkyService sky;
    private final Daylight daylight = new Daylight();
    private final SkyFog fog = new SkyFog();
    private final CloudDrift drift = new CloudDrift();
    private final NightVision nightVision = new NightVision();
    private final SkyPanorama panorama;
    private final SkyLights lights;
    private final SkyPass pass;
    private double paintedAt = Double.NaN;

    public SkyView(Picture picture, @Nullable Texture starMap) {
        heavens = picture.simulation().service(Heavens.class);
        sky = (SkyService) picture.simulation().service(Sky.class);
        CloudNoise noise = new CloudNoise(heavens.config().seed());
        panorama = new SkyPanorama(noise);
        lights = new SkyLights(picture.scene(), panorama);
        pass = new SkyPass(heavens, daylight, fog, drift, noise, new Starlight(picture.simulation(), starMap));
        Graphics graphics = picture.scene().graphics();
        if (sky.lighting().turnsOnShadows() && graphics.shadows().mode() == Shadows.Mode.OFF) {
            graphics.setShadows(Shadows.CASCADED.withDistance(90));
        }
    }

    @Override
    public void draw(Picture picture) {
        Air air = picture.air();
        Lighting lighting = sky.lighting();
        double now = heavens.now();
        daylight.update(heavens, air, now);
        drift.update(heavens.atmosphere(), air.windFactor, picture.seconds());
        fog.update(picture.scene().graphics(), daylight, air, lighting.fogColor());

        // A stroke of lightning is gone long before the next picture.
        boolean takes = (air.flash == 0 || Double.isNaN(paintedAt))
                && (sky.takeRefresh() || lights.wantsPicture(lighting.envLight(), daylight, drift, now));
        if (takes || !(Math.abs(now - paintedAt) < MIRROR_SECONDS)) {
            panorama.paint(daylight, fog, drift);
            paintedAt = now;
        }
        if (takes) {
            lights.take(daylight, drift, now);
        }
        lights.shine(daylight);
        lights.surround(lighting.envLight(), daylight, lighting.envLight().strength());
        tell(air, lighting, picture.seconds());
        picture.show(pass.update(picture.seconds()));
        nightVision.show(picture, daylight, lighting.nightBlue());
    }

    private void tell(Air air, Lighting lighting, double seconds) {
        air.toLight.set(daylight.toLight);
        air.light.set(daylight.light);
        air.ambient.set(daylight.ambient).mul(lighting.envLight().strength());
        air.zenith.set(daylight.zenith).lerp(daylight.cloudShade, daylight.overcast);
        air.horizon.set(fog.color);
        air.sky = panorama.texture;
        air.skyScale = panorama.scale;
        air.yearProgress = (float) heavens.yearProgress();
        heavens.atmosphere()
                .gustingWind(heavens.config().seed(), seconds, air.wind)
                .mul(air.windFactor);
    }
}
