package dev.colonnade.level.internal.state;

import dev.colonnade.scene.Vector3;
import dev.colonnade.steering.internal.AgentPlaces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mirrors in X the state that a left-handed level gives an entity. */
final class Mirror {
    private Mirror() {}

    static Map<String, @Nullable Object> of(Map<String, @Nullable Object> bag) {
        Map<String, @Nullable Object> state =
                AgentPlaces.mapped(bag, place -> new Vector3(0 - place.x(), place.y(), place.z()));
        mirrorPose(state);
        negate(state, "velocity", "x");
        negate(state, "angularVelocity", "y", "z");
        if (state.get("parts") instanceof List<?> parts) {
            state.put("parts", parts.stream().map(Mirror::part).toList());
        }
        return state;
    }

    private static @Nullable Object part(@Nullable Object given) {
        if (!(given instanceof Map<?, ?> fields)) {
            return given;
        }
        Map<Object, @Nullable Object> part = new LinkedHashMap<>(fields);
        mirrorPose(part);
        return part;
    }

    private static void mirrorPose(Map<? super String, @Nullable Object> fields) {
        negate(fields, "position", "x");
        if (fields.get("rotation") instanceof Map<?, ?> turn && turn.containsKey("w")) {
            negate(fields, "rotation", "y", "z");
        }
    }

    private static void negate(Map<? super String, @Nullable Object> fields, String name, String... axes) {
        if (fields.get(name) instanceof Map<?, ?> vector) {
            Map<Object, @Nullable Object> flipped = new LinkedHashMap<>(vector);
            for (String axis : axes) {
                if (vector.get(axis) instanceof Float value) {
                    flipped.put(axis, 0 - value);
                }
            }
            fields.put(name, flipped);
        }
    }
}
