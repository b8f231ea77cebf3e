package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.sky.Lighting;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The one writer of a scene's fog. A fog that the level or the game sets is the base, which the sky colours and the weather thickens. */
final class SkyFog {
    /** What a metre of clear air hides. */
    private static final float HAZE = 0.00045f;

    /** How high fog lies over the camera, for what it hides of the sky. */
    private static final float DEPTH_METRES = 55;

    /** The density from which the weather's fog is deeper than that. */
    private static final float BLANKET = 0.02f;

    /** The density times the distance at which exponential fog looks as closed as linear fog at its end. */
    private static final float CLOSED = 3;

    /** The horizon's luminance on a clear day, at which the weather's fog has its own colour. */
    private static final float DAY_HORIZON = 0.62f;

    /** At the horizon, away from the sun. */
    final Vector3f color = new Vector3f();

    final Vector3f glow = new Vector3f();

    /** The density times the depth: what lies between the eye and the zenith. */
    float thickness;

    private final Steady steadyColor = new Steady();
    private final Steady steadyGlow = new Steady();
    private final Vector3f weather = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private @Nullable Fog base;
    private @Nullable Fog written;
    private float writtenWeather;

    @SuppressWarnings("ReferenceEquality") // Any fog that the game has set since is another object.
    void update(Graphics graphics, Daylight sky, Air air, Lighting.FogColor from) {
        if (graphics.fog().orElse(null) != written) {
            base = graphics.fog().orElse(null);
            written = null;
        }
        float clear = switch (base) {
            case null -> HAZE;
            case Fog.Exponential haze -> haze.density();
            case Fog.Linear bank -> CLOSED / bank.end();
        };
        float share = air.fogDensity > 0 ? air.fogDensity / (air.fogDensity + Math.min(clear, 4 * HAZE)) : 0;
        // The level's fog and the mist of rain lie on the land, and only a dense fog fills the sky.
        thickness = DEPTH_METRES * (Math.min(clear, 4 * HAZE) + air.fogDensity * (0.3f + air.fogDensity / BLANKET));
        if (base != null && from == Lighting.FogColor.FIXED) {
            color.set(base.color().r(), base.color().g(), base.color().b());
            glow.zero();
        } else {
            color.set(sky.horizon).lerp(weatherColor(sky, air), share);
            glow.set(sky.glow).mul(1 - 0.6f * share);
        }
        write(graphics, steadyColor.color(color), clear, air.fogDensity);
        Fog.Glow shown = graphics.fogGlow().orElse(null);
        Color glowColor = steadyGlow.color(glow);
        if (shown == null || shown.color() != glowColor || !sky.toSun.equals(shown.direction(), 0.001f)) {
            graphics.setFogGlow(new Fog.Glow(sky.toSun, glowColor));
        }
    }

    /** Fog has no light of its own: it takes on the horizon's darkness, and after the day its hue. */
    private Vector3f weatherColor(Daylight sky, Air air) {
        float lit = Curves.mix(Math.min(1, Daylight.luminance(sky.horizon) / DAY_HORIZON), sky.gloom, sky.day);
        weather.set(air.fogColor).mul(lit);
        scratch.set(sky.horizon).mul(Daylight.luminance(weather) / Math.max(1e-6f, Daylight.luminance(sky.horizon)));
        return weather.lerp(scratch, 0.8f * (1 - sky.day)).add(scratch.set(0.25f * air.flash));
    }

    private void write(Graphics graphics, Color shown, float clear, float weatherDensity) {
        if (written != null && written.color().equals(shown) && writtenWeather == weatherDensity) {
            return;
        }
        float nearer = clear / (clear + weatherDensity);
        written = base instanceof Fog.Linear bank
                ? new Fog.Linear(shown, bank.start() * nearer * nearer, bank.end() * nearer)
                : new Fog.Exponential(shown, clear + weatherDensity);
        writtenWeather = weatherDensity;
        graphics.setFog(written);
    }
}
