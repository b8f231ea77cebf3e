package dev.colonnade.world.sky;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sun, a moon or a planet in the sky. Those named {@code sun} and {@code moon} are always there, and only they light the scene.
 *
 * @param color multiplies its own
 * @param intensity multiplies its brightness, and its light
 * @param size the width of its disc, in radians
 * @param orbit null to follow the year's sun if it is a {@link Kind#SUN}, and else the clock's moon
 * @param path where it is at some times of each day, in their order. If there are any, they replace the orbit.
 */
public record SkyBody(
        String name,
        Kind kind,
        Color color,
        float intensity,
        float size,
        boolean visible,
        @Nullable Orbit orbit,
        List<Waypoint> path) {
    public static final SkyBody SUN = of("sun", Kind.SUN);
    public static final SkyBody MOON = of("moon", Kind.MOON);

    /** How a body looks. */
    public enum Kind {
        /** It shines. */
        SUN,
        /** It has dark seas, and the sun lights it. */
        MOON,
        /** It has bands, and the sun lights it. */
        PLANET
    }

    /**
     * A circle among the stars, measured from the year's sun as a moon's phases are.
     *
     * @param days from one meeting with the sun to the next; negative to go the other way; 0 to keep its distance
     * @param phase how far east of the sun it was when the first year began, as a share of the circle
     * @param inclination from the sun's track, in radians
     * @param node where it crosses that northwards, in radians from the sun's place at the start of spring
     */
    public record Orbit(float days, float phase, float inclination, float node) {
        public Orbit {
            if (days != 0) {
                SkyLimits.MOON_DAYS.check("days", Math.abs(days));
            }
            Limit.SHARE.check("phase", phase);
            SkyLimits.QUARTER_TURN.check("inclination", inclination);
            Limit.RADIANS.check("node", node);
        }
    }

    /**
     * A place on a path, in radians.
     *
     * @param time of day, from 0 up to 1
     * @param azimuth clockwise from north
     */
    public record Waypoint(float time, float azimuth, float elevation) {
        public Waypoint {
            Limit.SHARE.check("time", time);
            Limit.RADIANS.check("azimuth", azimuth);
            SkyLimits.QUARTER_TURN.check("elevation", elevation);
        }
    }

    public SkyBody {
        SkyLimits.name(name);
        SkyLimits.FACTOR.check("intensity", intensity);
        SkyLimits.BODY_SIZE.check("size", size);
        if ((name.equals("sun") && kind != Kind.SUN) || (name.equals("moon") && kind != Kind.MOON)) {
            throw new IllegalArgumentException("The " + name + " cannot be a " + kind + ". Give that another name.");
        }
        path = List.copyOf(path);
        for (int i = 1; i < path.size(); i++) {
            if (path.get(i).time() <= path.get(i - 1).time()) {
                throw new IllegalArgumentException("The times on the path of '" + name + "' must rise");
            }
        }
    }

    /** A white one, several times as wide as the real sun and moon, as painters make them. */
    public static SkyBody of(String name, Kind kind) {
        return new SkyBody(name, kind, Color.WHITE, 1, kind == Kind.SUN ? 0.05f : 0.075f, true, null, List.of());
    }

    public SkyBody withColor(Color value) {
        return new SkyBody(name, kind, value, intensity, size, visible, orbit, path);
    }

    public SkyBody withIntensity(float factor) {
        return new SkyBody(name, kind, color, factor, size, visible, orbit, path);
    }

    public SkyBody withSize(float radians) {
        return new SkyBody(name, kind, color, intensity, radians, visible, orbit, path);
    }

    public SkyBody withVisible(boolean value) {
        return new SkyBody(name, kind, color, intensity, size, value, orbit, path);
    }

    /** It ends a path. */
    public SkyBody withOrbit(@Nullable Orbit value) {
        return new SkyBody(name, kind, color, intensity, size, visible, value, List.of());
    }

    public SkyBody withPath(Waypoint... waypoints) {
        return new SkyBody(name, kind, color, intensity, size, visible, orbit, List.of(waypoints));
    }
}
