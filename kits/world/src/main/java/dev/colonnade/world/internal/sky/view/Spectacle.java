package dev.colonnade.world.internal.sky.view;

import static dev.colonnade.world.internal.Curves.smooth;

import dev.colonnade.world.internal.sky.state.Shows;
import org.joml.Vector2f;

/** How far the eclipses and the other shows have come in one frame. Of several of a kind, the strongest counts. */
final class Spectacle {
    /** Where a shadow that misses lies from the middle of the disc, in the disc's radii. */
    static final float CLEAR = 9;

    /** The radius of the earth's shadow, in the moon's. */
    static final float UMBRA = 1.8f;

    /** A show that has no course of its own comes and goes within so many seconds. */
    private static final float RISE_SECONDS = 3;

    /** The middle of the shadow on each disc, in its radii. */
    final Vector2f sunShadow = new Vector2f();

    final Vector2f moonShadow = new Vector2f();

    /** The shares of their widths that are covered. */
    float sunCovered;

    float moonCovered;
    float blood;
    float meteors;

    /** How much of the day an eclipse takes. The eye notices little until the sun is nearly gone. */
    float darkness;

    void update(Shows shows, double now) {
        sunShadow.set(CLEAR, 0);
        moonShadow.set(CLEAR, 0);
        blood = 0;
        meteors = 0;
        for (int i = 0; i < shows.entries().size(); i++) {
            Shows.Entry entry = shows.entries().get(i);
            switch (entry.show().kind()) {
                case SOLAR_ECLIPSE -> cross(entry, now, 1, sunShadow);
                case LUNAR_ECLIPSE -> cross(entry, now, UMBRA, moonShadow);
                case BLOOD_MOON -> blood = Math.max(blood, level(entry, now));
                case METEOR_SHOWER -> meteors = Math.max(meteors, level(entry, now));
            }
        }
        sunCovered = covered(sunShadow, 1);
        moonCovered = covered(moonShadow, UMBRA);
        darkness = sunCovered * sunCovered * sunCovered;
    }

    private static float covered(Vector2f shadow, float radius) {
        return Math.clamp((1 + radius - shadow.length()) / 2, 0, 1);
    }

    private static float level(Shows.Entry entry, double now) {
        float seconds = entry.show().seconds();
        float fromEnds = seconds * (0.5f - Math.abs(entry.progress(now) - 0.5f));
        return entry.show().strength() * entry.presence(now) * smooth(0, Math.min(RISE_SECONDS, seconds / 4), fromEnds);
    }

    /** The shadow lingers in the middle of its way, and one that is cancelled slides off sideways. */
    private static void cross(Shows.Entry entry, double now, float radius, Vector2f nearest) {
        float way = 2 * entry.progress(now) - 1;
        float along = (1 + radius) * way * Math.abs(way);
        float aside = 1 + radius - 2 * entry.show().strength() * entry.presence(now);
        if (along * along + aside * aside < nearest.lengthSquared()) {
            nearest.set(along, aside);
        }
    }
}
