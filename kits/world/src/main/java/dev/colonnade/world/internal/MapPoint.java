package dev.colonnade.world.internal;

import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** An absolute place, as seen from above. */
public record MapPoint(float x, float z) {
    private static final MapPoint ORIGIN = new MapPoint(0, 0);

    /** Reads {@code [x, z]} or {@code { x, z }}. */
    public static MapPoint read(YamlValue value, Limit limit) {
        if (value.isMap()) {
            return new MapPoint(
                    limit.read(value.map().get("x"), 0), limit.read(value.map().get("z"), 0));
        } else if (value.isList() && value.list().size() == 2) {
            List<YamlValue> both = value.list();
            return new MapPoint(limit.read(both.getFirst()), limit.read(both.getLast()));
        }
        value.error("must give a place as { x, z } or [x, z]");
        return ORIGIN;
    }

    /** The key {@code center}, which is the origin unless it is given. */
    public static MapPoint readCenter(YamlMap keys, Limit limit) {
        YamlValue center = keys.get("center");
        return center.isPresent() ? read(center, limit) : ORIGIN;
    }
}
