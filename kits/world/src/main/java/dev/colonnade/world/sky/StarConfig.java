package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level's night sky. Immutable.
 *
 * @param real whether it has the earth's brightest stars and their constellations
 * @param count how many nameless stars the sky's seed scatters, less those that would touch another
 * @param milkyWay multiplies its brightness, or the map's
 * @param map the asset path of a panorama that replaces the nameless stars and the Milky Way, or null
 * @param constellations the game's own
 */
public record StarConfig(
        boolean real,
        int count,
        float milkyWay,
        @Nullable String map,
        Stars.Lines lines,
        List<Constellation> constellations,
        List<StarEvent> events) {
    public static final StarConfig DEFAULTS =
            new StarConfig(true, 7000, 1, null, Stars.Lines.DISCOVERED, List.of(), List.of());

    public StarConfig {
        SkyLimits.STAR_COUNT.check("count", count);
        SkyLimits.FACTOR.check("milkyWay", milkyWay);
        constellations = List.copyOf(constellations);
        events = List.copyOf(events);
        SkyLimits.count("star events", events.size(), Stars.MAX_EVENTS);
    }

    public StarConfig withLines(Stars.Lines value) {
        return new StarConfig(real, count, milkyWay, map, value, constellations, events);
    }

    public StarConfig withConstellations(Constellation... own) {
        return new StarConfig(real, count, milkyWay, map, lines, List.of(own), events);
    }
}
