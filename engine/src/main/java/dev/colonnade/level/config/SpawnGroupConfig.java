package dev.colonnade.level.config;

import dev.colonnade.area.Area;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.spawn.SpawnGroup;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import org.jspecify.annotations.Nullable;

/**
 * One of a level's {@code spawnGroups}. {@link SpawnGroup} explains the values.
 *
 * @param area null for the box around the mesh of the place's node, or for a point if there is none
 * @param respawnDelay null if members are not replaced
 */
public record SpawnGroupConfig(
        EntityDefinition definition,
        int count,
        Place place,
        @Nullable Area area,
        double interval,
        int maxConcurrent,
        @Nullable Double respawnDelay,
        boolean autoStart,
        SourcePosition source) {
    private static final Range COUNT = Range.between(1, SpawnGroup.MAX_COUNT);

    public SpawnGroupConfig {
        COUNT.check("count", count);
        COUNT.check("maxConcurrent", maxConcurrent);
        Range.NOT_NEGATIVE.check("interval", interval);
        Range.NOT_NEGATIVE.check("respawnDelay", respawnDelay == null ? 0 : respawnDelay);
    }

    /** A group from code, with the same members and timing. */
    public static SpawnGroupConfig of(SpawnGroup group, Place place) {
        EntityDefinition definition = EntityDefinition.of(group.entity());
        for (var field : group.state().asMap().entrySet()) {
            definition = definition.with(field.getKey(), field.getValue());
        }
        return new SpawnGroupConfig(
                definition,
                group.count(),
                place,
                group.area().equals(Area.POINT) ? null : group.area(),
                group.interval(),
                group.maxConcurrent(),
                group.respawn() ? group.respawnDelay() : null,
                group.autoStart(),
                SourcePosition.CODE);
    }

    static SpawnGroupConfig read(YamlValue value, Values values) {
        YamlMap keys = value.map();
        YamlValue delay = keys.get("respawnDelay");
        boolean respawn = keys.get("respawn").flag(delay.isPresent());
        if (!respawn && delay.isPresent()) {
            delay.warn("is ignored, because 'respawn' is false");
        }
        double delaySeconds = seconds(delay);
        return new SpawnGroupConfig(
                EntityDefinition.read(value, values),
                COUNT.readWhole(keys.get("count"), 1),
                Place.read(keys, values),
                Values.optional(keys.get("area"), Values::area),
                seconds(keys.get("interval")),
                COUNT.readWhole(keys.get("maxConcurrent"), SpawnGroup.MAX_COUNT),
                respawn ? delaySeconds : null,
                keys.get("autoStart").flag(true),
                value.position());
    }

    private static double seconds(YamlValue value) {
        return value.isPresent() ? Range.NOT_NEGATIVE.read(value) : 0;
    }
}
