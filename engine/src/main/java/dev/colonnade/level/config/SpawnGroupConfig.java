package dev.colonnade.level.config;

import dev.colonnade.area.Area;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.spawn.SpawnGroup;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a level's {@code spawnGroups}. {@link SpawnGroup} explains the values. */
public final class SpawnGroupConfig {
    private static final Range COUNT = Range.between(1, SpawnGroup.MAX_COUNT);

    private final EntityDefinition definition;
    private final int count;
    private final Place place;
    private final @Nullable Area area;
    private final double interval;
    private final int maxConcurrent;
    private final @Nullable Double respawnDelay;
    private final boolean autoStart;
    private final SourcePosition source;

    private SpawnGroupConfig(
            EntityDefinition definition,
            int count,
            Place place,
            @Nullable Area area,
            double interval,
            int maxConcurrent,
            @Nullable Double respawnDelay,
            boolean autoStart,
            SourcePosition source) {
        COUNT.check("count", count);
        COUNT.check("maxConcurrent", maxConcurrent);
        Range.NOT_NEGATIVE.check("interval", interval);
        Range.NOT_NEGATIVE.check("respawnDelay", respawnDelay == null ? 0 : respawnDelay);
        this.definition = definition;
        this.count = count;
        this.place = place;
        this.area = area;
        this.interval = interval;
        this.maxConcurrent = maxConcurrent;
        this.respawnDelay = respawnDelay;
        this.autoStart = autoStart;
        this.source = source;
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

    public EntityDefinition definition() {
        return definition;
    }

    public int count() {
        return count;
    }

    public Place place() {
        return place;
    }

    /** Empty for the box around the mesh of the place's node, or for a point if there is none. */
    public Optional<Area> area() {
        return Optional.ofNullable(area);
    }

    /** In seconds. */
    public double interval() {
        return interval;
    }

    public int maxConcurrent() {
        return maxConcurrent;
    }

    /** In seconds. Empty if members are not replaced. */
    public Optional<Double> respawnDelay() {
        return Optional.ofNullable(respawnDelay);
    }

    public boolean autoStart() {
        return autoStart;
    }

    /** Where the level gives it, for warnings. */
    public SourcePosition source() {
        return source;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpawnGroupConfig that
                && definition.equals(that.definition)
                && count == that.count
                && place.equals(that.place)
                && Objects.equals(area, that.area)
                && Double.compare(interval, that.interval) == 0
                && maxConcurrent == that.maxConcurrent
                && Objects.equals(respawnDelay, that.respawnDelay)
                && autoStart == that.autoStart
                && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return Objects.hash(definition, count, place, area, interval, maxConcurrent, respawnDelay, autoStart, source);
    }

    @Override
    public String toString() {
        return "SpawnGroupConfig"
                + Arrays.asList(
                        definition, count, place, area, interval, maxConcurrent, respawnDelay, autoStart, source);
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
