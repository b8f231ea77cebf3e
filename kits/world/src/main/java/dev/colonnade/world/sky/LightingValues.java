package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/** What a {@link Lighting} holds. Programs cannot name it, so it may gain components. */
record LightingValues(float brightness, float nightBlue, EnvLight envLight, FogColor fogColor, boolean turnsOnShadows)
        implements Lighting {
    LightingValues {
        SkyLimits.FACTOR.check("brightness", brightness);
        Limit.SHARE.check("nightBlue", nightBlue);
    }

    @Override
    public Lighting withBrightness(float factor) {
        return new LightingValues(factor, nightBlue, envLight, fogColor, turnsOnShadows);
    }

    @Override
    public Lighting withEnvLight(EnvLight value) {
        return new LightingValues(brightness, nightBlue, value, fogColor, turnsOnShadows);
    }

    @Override
    public Lighting withFogColor(FogColor from) {
        return new LightingValues(brightness, nightBlue, envLight, from, turnsOnShadows);
    }

    @Override
    public Lighting withNightBlue(float value) {
        return new LightingValues(brightness, value, envLight, fogColor, turnsOnShadows);
    }

    @Override
    public Lighting withTurnsOnShadows(boolean value) {
        return new LightingValues(brightness, nightBlue, envLight, fogColor, value);
    }
}
