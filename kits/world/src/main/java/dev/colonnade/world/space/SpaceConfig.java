package dev.colonnade.world.space;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * A level's {@code space} key.
 *
 * @param bodies by their IDs, in order
 * @param stars whether stars are drawn behind them, in place of any sky
 * @param ambient the light on the side that faces no sun
 */
public record SpaceConfig(Map<String, SpaceBody> bodies, boolean stars, float ambient) implements OutdoorSection {
    public static final SpaceConfig DEFAULTS = new SpaceConfig(Map.of(), true, 0.01f);

    public SpaceConfig {
        bodies = Collections.unmodifiableMap(new LinkedHashMap<>(bodies));
        Limit.SHARE.check("ambient", ambient);
        Set<String> earlier = new HashSet<>();
        long pixels = 0;
        for (Map.Entry<String, SpaceBody> body : bodies.entrySet()) {
            SpaceBody.Orbit orbit = body.getValue().orbit();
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

    /** With one more body, or another in place of the one that has this ID. */
    public SpaceConfig withBody(String id, SpaceBody body) {
        Map<String, SpaceBody> all = new LinkedHashMap<>(bodies);
        all.put(id, body);
        return new SpaceConfig(all, stars, ambient);
    }
}
