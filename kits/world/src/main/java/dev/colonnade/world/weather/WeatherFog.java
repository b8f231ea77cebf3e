package dev.colonnade.world.weather;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;

/**
 * Fog that takes the place of the states' own, whatever the weather.
 *
 * @param density what a metre of it hides, up to 1. At 0 each state has its own density.
 * @param color by day. The states' own fog has it too.
 */
public record WeatherFog(float density, Color color) {
    public static final WeatherFog DEFAULTS = new WeatherFog(0, Colors.srgb(0x8fa3b8));

    public WeatherFog {
        Limit.SHARE.check("density", density);
    }

    /** In the default colour. */
    public static WeatherFog of(float density) {
        return new WeatherFog(density, DEFAULTS.color);
    }
}
