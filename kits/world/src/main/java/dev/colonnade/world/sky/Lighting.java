package dev.colonnade.world.sky;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * How the sky lights a level. It changes only the picture, and is no state.
 *
 * @param brightness multiplies the exposure
 * @param nightBlue from 0 to 1: how far dim surfaces lose their own colours at night, and turn blue
 * @param turnsOnShadows whether a scene that has no shadows in its first frame gets cascaded ones
 */
public record Lighting(float brightness, float nightBlue, EnvLight envLight, FogColor fogColor, boolean turnsOnShadows)
        implements OutdoorSection {
    public static final Lighting DEFAULTS = new Lighting(1, 0.55f, EnvLight.DEFAULTS, FogColor.FIXED, true);

    /** Where the colour of a level's own fog comes from. */
    public enum FogColor {
        /** It stays as it is, in any weather. */
        FIXED,
        /** From the horizon, or from the weather's fog. */
        SKY
    }

    /**
     * The light of the open sky.
     *
     * @param strength multiplies it, in either mode
     * @param updateSeconds the least game time between two pictures of a sky that changes slowly
     */
    public record EnvLight(Mode mode, float strength, float updateSeconds) {
        public static final EnvLight DEFAULTS = new EnvLight(Mode.SKY, 1, 10);

        /** What gives that light. */
        public enum Mode {
            /** A picture of the sky with its clouds, which shiny surfaces mirror. */
            SKY,
            /** A hemispheric light, which costs less. */
            OFF
        }

        public EnvLight {
            SkyLimits.FACTOR.check("strength", strength);
            SkyLimits.UPDATE_SECONDS.check("updateSeconds", updateSeconds);
        }
    }

    public Lighting {
        SkyLimits.FACTOR.check("brightness", brightness);
        Limit.SHARE.check("nightBlue", nightBlue);
    }

    public Lighting withBrightness(float factor) {
        return new Lighting(factor, nightBlue, envLight, fogColor, turnsOnShadows);
    }

    public Lighting withEnvLight(EnvLight value) {
        return new Lighting(brightness, nightBlue, value, fogColor, turnsOnShadows);
    }

    public Lighting withFogColor(FogColor from) {
        return new Lighting(brightness, nightBlue, envLight, from, turnsOnShadows);
    }
}
