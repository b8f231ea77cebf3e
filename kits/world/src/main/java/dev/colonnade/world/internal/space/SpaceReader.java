package dev.colonnade.world.internal.space;

import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.Seeds;
import dev.colonnade.world.internal.limit.SpaceLimits;
import dev.colonnade.world.space.Globe;
import dev.colonnade.world.space.SpaceBody;
import dev.colonnade.world.space.SpaceConfig;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The key {@code space}. */
public final class SpaceReader {
    private SpaceReader() {}

    public static Optional<SpaceConfig> read(YamlMap level, boolean hasSky) {
        if (!level.has("space")) {
            return Optional.empty();
        }
        YamlMap keys = level.get("space").map();
        Map<String, SpaceBody> bodies = new LinkedHashMap<>();
        for (YamlEntry body : keys.get("bodies").entries()) {
            bodies.put(body.key(), body(body.key(), body.value().map(), bodies.keySet()));
        }
        long pixels = bodies.values().stream()
                .mapToLong(body -> SpaceLimits.pixelsOf(body.globe().resolution()))
                .sum();
        if (bodies.size() > SpaceLimits.BODIES || pixels > SpaceLimits.PIXELS) {
            keys.get("bodies").error(SpaceLimits.TOO_MANY);
            bodies.clear();
        }
        float ambient = Limit.SHARE.read(keys.get("ambient"), hasSky ? 0 : SpaceConfig.DEFAULTS.ambient());
        SpaceConfig config =
                SpaceConfig.DEFAULTS.withStars(keys.get("stars").flag(!hasSky)).withAmbient(ambient);
        for (Map.Entry<String, SpaceBody> body : bodies.entrySet()) {
            config = config.withBody(body.getKey(), body.getValue());
        }
        return Optional.of(config);
    }

    private static SpaceBody body(String id, YamlMap keys, Set<String> earlier) {
        Globe globe = globe(id, keys);
        YamlMap place = keys.get("position").map();
        SpaceBody plain = SpaceBody.at(
                globe,
                SpaceLimits.PLACE.read(place.get("x"), 0),
                SpaceLimits.PLACE.read(place.get("y"), 0),
                SpaceLimits.PLACE.read(place.get("z"), 0));
        YamlValue intensity = keys.get("intensity");
        if (intensity.isPresent() && globe.style() != Globe.Style.SUN) {
            intensity.error("is only for the style 'sun'");
        }
        return plain.withOrbit(
                        keys.get("orbit").isPresent() ? orbit(keys.get("orbit").map(), earlier) : null)
                .withSpinSeconds(SpaceLimits.PERIOD.read(keys.get("spinSeconds"), 0))
                .withTilt(Limit.RADIANS.read(keys.get("tilt"), 0))
                .withIntensity(SpaceLimits.INTENSITY.read(intensity, plain.intensity()));
    }

    private static Globe globe(String id, YamlMap keys) {
        Globe usual = Globe.of(
                keys.get("style").choice(Globe.Style.class),
                Seeds.read(keys.get("seed"), id.hashCode()),
                SpaceLimits.RADIUS.read(keys.get("radius")));
        return usual.withResolution(SpaceLimits.RESOLUTION.readWhole(keys.get("resolution"), usual.resolution()))
                .withClouds(Limit.SHARE.read(keys.get("clouds"), usual.clouds()))
                .withAtmosphere(Colors.read(keys, "atmosphere", usual.atmosphere()))
                .withRings(SpaceLimits.RINGS.read(keys.get("rings"), 0));
    }

    private static SpaceBody.Orbit orbit(YamlMap keys, Set<String> earlier) {
        YamlValue around = keys.get("around");
        String center = around.isPresent() ? around.text() : null;
        if (center != null && !earlier.contains(center)) {
            around.error("must name a body that is listed before this one. " + Spelling.advice(center, earlier));
            center = null;
        }
        return new SpaceBody.Orbit(
                center,
                SpaceLimits.RADIUS.read(keys.get("radius")),
                SpaceLimits.PERIOD.read(keys.get("periodSeconds"), 0),
                Limit.RADIANS.read(keys.get("phase"), 0),
                Limit.RADIANS.read(keys.get("inclination"), 0));
    }
}
