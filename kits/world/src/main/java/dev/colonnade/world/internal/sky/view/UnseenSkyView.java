package dev.colonnade.world.internal.sky.view;

import dev.colonnade.render.Graphics;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.Sky;
import org.jspecify.annotations.Nullable;

/** Gives a level that has no sky the light of an open one at noon, if its lighting asks for that. */
public final class UnseenSkyView implements SubjectView {
    private final Sky sky;
    private final Daylight daylight = new Daylight();
    private @Nullable SkyLights lights;

    public UnseenSkyView(Picture picture) {
        sky = picture.simulation().service(Sky.class);
    }

    @Override
    public void draw(Picture picture) {
        Lighting.EnvLight settings = sky.lighting().envLight();
        boolean isLit = settings.mode() == Lighting.EnvLight.Mode.SKY;
        if (lights == null && isLit) {
            lights = takeSky(picture);
        }
        if (lights != null) {
            lights.surround(settings, daylight, isLit ? settings.strength() : 0);
        }
    }

    private SkyLights takeSky(Picture picture) {
        Heavens heavens = picture.simulation().service(Heavens.class);
        daylight.update(heavens, picture.air(), 0);
        SkyFog fog = new SkyFog();
        fog.update(new Graphics(), daylight, picture.air(), Lighting.FogColor.SKY);
        SkyPanorama panorama = new SkyPanorama(new CloudNoise(heavens.config().seed()));
        CloudDrift drift = new CloudDrift();
        panorama.paint(daylight, fog, drift);
        SkyLights taken = new SkyLights(picture.scene(), panorama);
        taken.take(daylight, drift, 0);
        return taken;
    }
}
