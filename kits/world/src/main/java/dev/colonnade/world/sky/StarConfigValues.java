package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link StarConfig} holds. Programs cannot name it, so it may gain components. */
record StarConfigValues(
        boolean real,
        int count,
        float milkyWay,
        Optional<String> map,
        Stars.Lines lines,
        List<Constellation> constellations,
        List<StarEvent> events)
        implements StarConfig {
    StarConfigValues {
        SkyLimits.STAR_COUNT.check("count", count);
        SkyLimits.FACTOR.check("milkyWay", milkyWay);
        constellations = List.copyOf(constellations);
        events = List.copyOf(events);
        SkyLimits.count("star events", events.size(), Stars.MAX_EVENTS);
    }

    @Override
    public StarConfig withLines(Stars.Lines value) {
        return new StarConfigValues(real, count, milkyWay, map, value, constellations, events);
    }

    @Override
    public StarConfig withReal(boolean value) {
        return new StarConfigValues(value, count, milkyWay, map, lines, constellations, events);
    }

    @Override
    public StarConfig withCount(int value) {
        return new StarConfigValues(real, value, milkyWay, map, lines, constellations, events);
    }

    @Override
    public StarConfig withMilkyWay(float value) {
        return new StarConfigValues(real, count, value, map, lines, constellations, events);
    }

    @Override
    public StarConfig withMap(@Nullable String value) {
        return new StarConfigValues(real, count, milkyWay, Optional.ofNullable(value), lines, constellations, events);
    }

    @Override
    public StarConfig withConstellations(List<Constellation> values) {
        return new StarConfigValues(real, count, milkyWay, map, lines, values, events);
    }

    @Override
    public StarConfig withEvents(List<StarEvent> values) {
        return new StarConfigValues(real, count, milkyWay, map, lines, constellations, values);
    }
}
