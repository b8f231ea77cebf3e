package dev.colonnade.world.internal.sky.view;

import static dev.colonnade.world.internal.Curves.mix;
import static dev.colonnade.world.internal.Curves.smooth;

import dev.colonnade.world.internal.sky.state.Atmosphere;
import dev.colonnade.world.internal.sky.state.Fade;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.sky.state.Hung;
import dev.colonnade.world.internal.view.Air;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The colours and lights of the sky in one frame: by the sun's height, then by the shows, then by the weather. */
final class Daylight {
    /** Of the sun by day, and of the full moon. */
    private static final float SUNLIGHT = 1.6f;

    private static final float MOONLIGHT = 0.65f;

    /** The sun's height at which its light has faded out, and the moon's begins to fade in. */
    private static final float HANDOVER = -0.045f;

    /** Lower light would draw endless, ragged shadows. */
    private static final float LOWEST_LIGHT = 0.07f;

    private static final Vector3fc LIGHTNING = new Vector3f(0.75f, 0.82f, 1.1f);
    private static final Vector3fc BLOOD = new Vector3f(1.1f, 0.13f, 0.06f);
    private static final Vector3fc BLOODY_AIR = new Vector3f(2.2f, 0.6f, 0.42f);
    private static final Vector3fc EARTH_SHADOW = new Vector3f(0.3f, 0.08f, 0.04f);
    private static final Vector3fc PLAIN = new Vector3f(1);

    // Where each colour is among those of one time of day.
    private static final int ZENITH = 0;
    private static final int HORIZON = 3;
    private static final int GLOW = 6;
    private static final int LIGHT = 9;
    private static final int AMBIENT = 12;
    private static final int CLOUD = 15;

    final Vector3f toSun = new Vector3f();
    final Vector3f toMoon = new Vector3f();
    final Vector3f toLight = new Vector3f();
    final Vector3f zenith = new Vector3f();
    final Vector3f horizon = new Vector3f();
    final Vector3f glow = new Vector3f();
    final Vector3f moonGlow = new Vector3f();
    final Vector3f sunDisc = new Vector3f();
    final Vector3f moonDisc = new Vector3f();
    final Vector3f light = new Vector3f();
    final Vector3f ambient = new Vector3f();
    final Vector3f ground = new Vector3f();
    final Vector3f cloudLit = new Vector3f();
    final Vector3f cloudShade = new Vector3f();
    final Spectacle spectacle = new Spectacle();

    /** The share of the sky under heaped clouds, the weather's too. */
    float cover;

    /** From 0 to 1 as those close into one grey sheet. */
    float overcast;

    /** What dark clouds leave of the sky's brightness. */
    float gloom = 1;

    /** The weights of the day's and the night's colours. The dusk's is the rest. */
    float day;

    float night;

    private final Vector3f sunTint = new Vector3f();
    private final Vector3f moonTint = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Vector3f tone = new Vector3f();
    private double now;

    void update(Heavens heavens, Air air, double seconds) {
        now = seconds;
        Atmosphere atmosphere = heavens.atmosphere();
        Hung bodies = heavens.bodies();
        spectacle.update(heavens.shows(), now);
        heavens.directionOf(bodies.sun().body(), toSun);
        heavens.directionOf(bodies.moon().body(), toMoon);
        tint(bodies.sun(), sunTint);
        tint(bodies.moon(), moonTint).mul(scratch.set(PLAIN).lerp(BLOOD, spectacle.blood));
        cover = Math.max(atmosphere.cloudFade().get(0, now), air.cloudCover);
        overcast = smooth(0.55f, 1, cover);

        paint(atmosphere.colorFade());
        shine(atmosphere.colorFade());
        applyWeather(air);

        Fade override = atmosphere.ambientFade();
        ambient.mul(1 - override.get(3, now)).add(override.get(0, now, scratch));
        add(ambient, LIGHTNING, air.flash);
        atmosphere.colorFade().get(3 * Atmosphere.TONE_NUMBERS, now, ground);
        ground.mul(scratch.set(light).mul(0.5f * toLight.y).add(ambient));
    }

    /** The sky without its clouds or fog along a unit vector, as {@code openSky} in {@code sky.glsl} has it. */
    Vector3f openSky(float x, float y, float z, Vector3f result) {
        float low = 1 - Math.max(y, 0);
        float low4 = low * low * low * low;
        float near = 0.5f + 0.5f * toSun.dot(x, y, z);
        float near6 = near * near * near * near * near * near;
        result.set(zenith).lerp(horizon, low4 * (0.55f + 0.45f * low4));
        float blush = low4 * (1 - low4) * (1.3f * near6 + 0.3f * near * near);
        add(result, glow, near6 * (low4 * low4 + 0.02f));
        return result.add(glow.x * glow.x * blush, glow.y * glow.y * blush, glow.z * glow.z * blush);
    }

    private void paint(Fade colors) {
        float dark = smooth(0.02f, -0.3f, toSun.y);
        float eclipsed = spectacle.darkness * smooth(-0.1f, 0.05f, toSun.y);
        night = 1 - (1 - dark) * (1 - dark) * (1 - 0.9f * eclipsed);
        day = smooth(-0.02f, 0.3f, toSun.y) * (1 - night) * (1 - eclipsed);
        blend(colors, ZENITH, zenith);
        blend(colors, HORIZON, horizon);
        blend(colors, AMBIENT, ambient);
        blend(colors, CLOUD, cloudLit);
        blend(colors, GLOW, 0, glow).mul(sunTint).mul(1 - eclipsed);
        // Gold while the sun is up, and red as it sinks.
        glow.y *= mix(0.55f, 1, smooth(-0.16f, 0.02f, toSun.y)) + 1.6f * day * (1 - day);
        horizon.z *= 1 - 0.9f * day * (1 - day - night);
        cloudLit.y *= 1 + 0.9f * day * (1 - day - night);
        // Under an eclipse, the sunset is all around.
        add(horizon, colors.get(Atmosphere.TONE_NUMBERS + GLOW, now, scratch), 0.22f * eclipsed);
        scratch.set(PLAIN).lerp(BLOODY_AIR, spectacle.blood * night * smooth(-0.15f, 0.1f, toMoon.y));
        zenith.mul(scratch);
        horizon.mul(scratch);
        ambient.mul(scratch);
        cloudLit.mul(scratch);
        cloudLit.mul(1 - 0.55f * night * (1 - smooth(-0.1f, 0.15f, toMoon.y) * (0.5f - 0.5f * toSun.dot(toMoon))));
        cloudShade.set(zenith).lerp(horizon, 0.4f).lerp(ambient, 0.4f * (1 - 0.8f * night));
        cloudShade.lerp(cloudLit, 0.17f * day).mul(mix(0.85f, 1, day));
    }

    private void shine(Fade colors) {
        colors.get(Atmosphere.TONE_NUMBERS + LIGHT, now, light);
        light.lerp(colors.get(LIGHT, now, scratch), smooth(0, 0.5f, toSun.y)).mul(sunTint);
        float high = smooth(0, 0.3f, toSun.y);
        sunDisc.set(light).mul(25).add(scratch.set(sunTint).mul(25, mix(32, 24, high), mix(14, 24, high)));
        moonDisc.set(moonTint).mul(mix(0.42f, 1.15f, night));

        float lit = 0.5f - 0.5f * toSun.dot(toMoon);
        moonTint.mul(scratch.set(PLAIN).lerp(EARTH_SHADOW, spectacle.moonCovered));
        moonTint.mul(smooth(-0.03f, 0.15f, toMoon.y) * lit);
        colors.get(2 * Atmosphere.TONE_NUMBERS + GLOW, now, moonGlow)
                .mul(moonTint)
                .mul(night);
        if (toSun.y > HANDOVER) {
            toLight.set(toSun);
            light.mul(SUNLIGHT * smooth(HANDOVER, 0.05f, toSun.y) * (1 - spectacle.sunCovered));
        } else {
            toLight.set(toMoon);
            colors.get(2 * Atmosphere.TONE_NUMBERS + LIGHT, now, light).mul(moonTint);
            light.mul(MOONLIGHT * smooth(HANDOVER, -0.2f, toSun.y));
        }
        toLight.y = Math.max(toLight.y, LOWEST_LIGHT);
        toLight.normalize();
    }

    private void applyWeather(Air air) {
        gloom = 1 - 0.8f * air.cloudGloom * (1 - 0.6f * night);
        light.mul(air.brightness * (1 - 0.85f * overcast));
        // What the clouds take from the sun, they partly spread over the sky.
        grey(ambient, 0.7f * overcast * (1 - night)).mul(1 + 0.9f * overcast * (day + night));
        // A night must stay walkable in any weather.
        ambient.mul(mix(air.brightness, 1, 0.8f * night));
        sunDisc.mul((1 - overcast) * (1 - overcast) * (1 - overcast));
        float dim = mix(1, 0.8f * gloom, overcast);
        grey(zenith.lerp(horizon, overcast), 0.8f * overcast * (1 - 0.6f * night))
                .mul(dim);
        grey(horizon, 0.8f * overcast * (1 - 0.6f * night)).mul(dim);
        glow.mul(1 - 0.85f * overcast).mul(gloom);
        moonGlow.mul(1 - 0.8f * overcast);
        grey(cloudShade, 0.75f * overcast * (1 - 0.6f * night)).mul(gloom * mix(1, 0.8f, overcast));
        grey(cloudLit, 0.6f * overcast * (1 - night)).mul(gloom * mix(1, 0.8f, overcast));
        add(cloudLit, LIGHTNING, 1.2f * air.flash);
        add(cloudShade, LIGHTNING, 0.35f * air.flash);
        add(horizon, LIGHTNING, 0.3f * air.flash);
    }

    private Vector3f tint(Hung.Entry body, Vector3f result) {
        return body.look().get(0, now, result).mul(body.look().get(4, now));
    }

    private void blend(Fade colors, int which, Vector3f result) {
        blend(colors, which, night, result);
    }

    private Vector3f blend(Fade colors, int which, float nightWeight, Vector3f result) {
        colors.get(which, now, result).mul(day);
        add(result, colors.get(Atmosphere.TONE_NUMBERS + which, now, tone), Math.max(0, 1 - day - night));
        return add(result, colors.get(2 * Atmosphere.TONE_NUMBERS + which, now, tone), nightWeight);
    }

    /** Towards a slightly blue grey of the same brightness. */
    private Vector3f grey(Vector3f color, float share) {
        float brightness = luminance(color);
        return color.lerp(tone.set(0.92f, 1, 1.12f).mul(brightness), share);
    }

    static float luminance(Vector3fc color) {
        return color.dot(0.2126f, 0.7152f, 0.0722f);
    }

    static Vector3f add(Vector3f sum, Vector3fc color, float weight) {
        return sum.add(color.x() * weight, color.y() * weight, color.z() * weight);
    }
}
