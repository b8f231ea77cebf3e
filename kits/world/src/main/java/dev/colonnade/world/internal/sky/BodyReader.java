package dev.colonnade.world.internal.sky;

import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.SkyBodies;
import dev.colonnade.world.sky.SkyBody;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code sky.bodies}. */
final class BodyReader {
    private static final Limit ORBIT_DAYS = new Limit(-SkyLimits.MOON_DAYS.max(), SkyLimits.MOON_DAYS.max());

    private BodyReader() {}

    static List<SkyBody> read(YamlValue section) {
        List<SkyBody> bodies = new ArrayList<>();
        int others = 0;
        for (YamlEntry entry : section.entries()) {
            boolean isBuiltIn = entry.key().equals("sun") || entry.key().equals("moon");
            if (entry.key().isBlank()) {
                entry.value().error("needs a name");
            } else if (!isBuiltIn && ++others > SkyBodies.MAX_BODIES - 2) {
                entry.value()
                        .error("is over the limit of " + SkyBodies.MAX_BODIES + " bodies, with the sun and the moon");
            } else {
                bodies.add(body(entry.key(), entry.value().map(), isBuiltIn));
            }
        }
        return bodies;
    }

    private static SkyBody body(String name, YamlMap keys, boolean isBuiltIn) {
        SkyBody.Kind usualKind = name.equals("sun") ? SkyBody.Kind.SUN : SkyBody.Kind.MOON;
        SkyBody usual = SkyBody.of(name, isBuiltIn ? usualKind : Choices.read(keys.get("kind"), usualKind));
        YamlValue orbit = keys.get("orbit");
        YamlValue path = keys.get("path");
        if (orbit.isPresent() && path.isPresent()) {
            path.error("cannot go with an 'orbit'. Keep one of them.");
        }
        return new SkyBody(
                name,
                usual.kind(),
                Colors.read(keys, "color", usual.color()),
                SkyLimits.FACTOR.read(keys.get("intensity"), usual.intensity()),
                SkyLimits.BODY_SIZE.read(keys.get("size"), usual.size()),
                keys.get("visible").flag(true),
                orbit.isPresent() ? orbit(orbit.map()) : null,
                path.isPresent() ? path(path) : List.of());
    }

    private static SkyBody.Orbit orbit(YamlMap keys) {
        float days = ORBIT_DAYS.read(keys.get("days"), 0);
        if (days != 0 && Math.abs(days) < (float) SkyLimits.MOON_DAYS.min()) {
            keys.get("days").error("must be 0, or at least " + SkyLimits.MOON_DAYS.min() + " either way");
            days = 0;
        }
        return new SkyBody.Orbit(
                days,
                Limit.SHARE.read(keys.get("phase"), 0),
                SkyLimits.QUARTER_TURN.read(keys.get("inclination"), 0),
                Limit.RADIANS.read(keys.get("node"), 0));
    }

    private static List<SkyBody.Waypoint> path(YamlValue list) {
        List<SkyBody.Waypoint> path = new ArrayList<>();
        for (YamlValue item : list.list()) {
            YamlMap keys = item.map();
            SkyBody.Waypoint next = new SkyBody.Waypoint(
                    Limit.SHARE.read(keys.get("time"), 0),
                    Limit.RADIANS.read(keys.get("azimuth")),
                    SkyLimits.QUARTER_TURN.read(keys.get("elevation")));
            if (path.isEmpty() || next.time() > path.getLast().time()) {
                path.add(next);
            } else {
                keys.get("time").error("must be later than that of the waypoint before it");
            }
        }
        return path;
    }
}
