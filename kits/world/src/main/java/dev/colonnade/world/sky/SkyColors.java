package dev.colonnade.world.sky;

import dev.colonnade.mesh.Color;

/**
 * The sky's colours at three heights of the sun, between which it blends. {@link SkyPreset} has some to start from.
 *
 * @param dusk with the sun on the horizon, at dawn too
 * @param ground what the land throws back of the light that falls on it
 */
public record SkyColors(Tones day, Tones dusk, Tones night, Color ground) {
    /**
     * The colours of one time of day.
     *
     * @param glow what is added on the side of the sun, and at night around the moon
     * @param light of the sun, and at night of the moon
     * @param ambient what the sky gives a surface that faces up
     * @param cloud of the clouds' lit side
     */
    public record Tones(Color zenith, Color horizon, Color glow, Color light, Color ambient, Color cloud) {
        public Tones withSky(Color newZenith, Color newHorizon) {
            return new Tones(newZenith, newHorizon, glow, light, ambient, cloud);
        }
    }

    public SkyColors withDay(Tones tones) {
        return new SkyColors(tones, dusk, night, ground);
    }

    public SkyColors withDusk(Tones tones) {
        return new SkyColors(day, tones, night, ground);
    }

    public SkyColors withNight(Tones tones) {
        return new SkyColors(day, dusk, tones, ground);
    }
}
