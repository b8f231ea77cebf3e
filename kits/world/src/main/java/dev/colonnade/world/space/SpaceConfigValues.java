package dev.colonnade.world.space;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What a {@link SpaceConfig} holds. Programs cannot name it, so it may gain components. */
record SpaceConfigValues(Map<String, SpaceBody> bodies, boolean stars, float ambient) implements SpaceConfig {
    SpaceConfigValues {
        bodies = Collections.unmodifiableMap(new LinkedHashMap<>(bodies));
        Limit.SHARE.check("ambient", ambient);
        Set<String> earlier = new HashSet<>();
        long pixels = 0;
        for (Map.Entry<String, SpaceBody> body : bodies.entrySet()) {
            SpaceBody.Orbit orbit = body.getValue().orbit().orElse(null);
            if (orbit != null && orbit.around() != null && !earlier.contains(orbit.around())) {
                throw new IllegalArgumentException(
                        "'%s' orbits '%s', which is no body before it".formatted(body.getKey(), orbit.around()));
            }
            earlier.add(body.getKey());
            pixels += SpaceLimits.pixelsOf(body.getValue().globe().resolution());
        }
        if (bodies.size() > SpaceLimits.BODIES || pixels > SpaceLimits.PIXELS) {
            throw new IllegalArgumentException("'bodies' " + SpaceLimits.TOO_MANY);
        }
    }

    @Override
    public SpaceConfig withBody(String id, SpaceBody body) {
        Map<String, SpaceBody> all = new LinkedHashMap<>(bodies);
        all.put(id, body);
        return new SpaceConfigValues(all, stars, ambient);
    }

    @Override
    public SpaceConfig withStars(boolean value) {
        return new SpaceConfigValues(bodies, value, ambient);
    }

    @Override
    public SpaceConfig withAmbient(float value) {
        return new SpaceConfigValues(bodies, stars, value);
    }
}
