package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * How the sky lights a level. It changes only the picture, and is no state. Immutable: each {@code with} returns a changed copy.
 */
public sealed interface Lighting permits LightingValues {
    Lighting DEFAULTS = new LightingValues(1, 0.55f, EnvLight.DEFAULTS, FogColor.FIXED, true);

    /** Where the colour of a level's own fog comes from. */
    enum FogColor {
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
    record EnvLight(Mode mode, float strength, float updateSeconds) {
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

    /** Multiplies the exposure. */
    float brightness();

    /** From 0 to 1: how far dim surfaces lose their own colours at night, and turn blue. */
    float nightBlue();

    EnvLight envLight();

    FogColor fogColor();

    /** Whether a scene that has no shadows in its first frame gets cascaded ones. */
    boolean turnsOnShadows();

    Lighting withBrightness(float factor);

    Lighting withEnvLight(EnvLight value);

    Lighting withFogColor(FogColor from);

    Lighting withNightBlue(float value);

    Lighting withTurnsOnShadows(boolean value);
}
