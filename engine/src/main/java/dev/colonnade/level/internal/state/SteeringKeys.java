package dev.colonnade.level.internal.state;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.navigation.FlowFields;
import dev.colonnade.steering.Agent;
import dev.colonnade.yaml.YamlMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a definition's steering components need beyond the types of their fields. */
final class SteeringKeys {
    private static final Range AMOUNT = Range.between(0, Agent.MAX_SETTING);
    private static final Range FIELD = Range.between(0, FlowFields.MAX_FIELDS - 1);

    private static final Map<String, Map<String, Range>> RANGES = Map.of(
            "agent", Map.of("speed", AMOUNT, "acceleration", AMOUNT, "turnRate", AMOUNT),
            "seek", Map.of("reach", AMOUNT),
            "flow", Map.of("field", FIELD),
            "route", Map.of("reach", AMOUNT),
            "roam", Map.of("radius", AMOUNT, "speed", AMOUNT, "minPause", AMOUNT, "maxPause", AMOUNT),
            "separation", Map.of("distance", AMOUNT, "strength", AMOUNT));

    private SteeringKeys() {}

    /** Reports the numbers of a state that would fail a step, and makes a home that is given count. */
    static void apply(YamlMap config, Map<String, @Nullable Object> state) {
        RANGES.forEach((component, ranges) -> {
            if (state.get(component) instanceof Map<?, ?> fields) {
                ranges.forEach((field, range) -> {
                    if (fields.get(field) instanceof Number number) {
                        var _ = range.accept(config.get(component).map().get(field), number.doubleValue());
                    }
                });
            }
        });
        if (state.get("roam") instanceof Map<?, ?> roam && roam.containsKey("home")) {
            Map<Object, @Nullable Object> settled = new LinkedHashMap<>(roam);
            settled.putIfAbsent("hasHome", true);
            state.put("roam", settled);
        }
    }
}
