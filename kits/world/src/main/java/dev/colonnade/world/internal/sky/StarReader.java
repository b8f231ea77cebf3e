package dev.colonnade.world.internal.sky;

import dev.colonnade.asset.Asset;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Images;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.Star;
import dev.colonnade.world.sky.StarConfig;
import dev.colonnade.world.sky.StarEvent;
import dev.colonnade.world.sky.Stars;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads {@code sky.stars} and {@code sky.starEvents}. */
final class StarReader {
    private StarReader() {}

    static StarConfig read(YamlMap sky, Asset file, int daysPerYear) {
        YamlMap keys = sky.get("stars").map();
        StarConfig usual = StarConfig.DEFAULTS;
        boolean real = keys.get("real").flag(usual.real());
        Atlas atlas = new Atlas(real);
        List<Constellation> own = new ArrayList<>();
        for (YamlEntry entry : keys.get("constellations").entries()) {
            constellation(entry)
                    .ifPresent(constellation -> atlas.problemWith(constellation)
                            .ifPresentOrElse(entry.value()::error, () -> {
                                atlas.add(constellation);
                                own.add(constellation);
                            }));
        }
        return usual.withReal(real)
                .withCount(SkyLimits.STAR_COUNT.readWhole(keys.get("count"), usual.count()))
                .withMilkyWay(SkyLimits.FACTOR.read(keys.get("milkyWay"), usual.milkyWay()))
                .withMap(keys.get("map").isPresent() ? Images.readPath(keys.get("map"), file) : null)
                .withLines(Choices.read(keys.get("lines"), usual.lines()))
                .withConstellations(own)
                .withEvents(events(sky.get("starEvents"), atlas, new Limit(1, daysPerYear)));
    }

    private static Optional<Constellation> constellation(YamlEntry entry) {
        YamlMap keys = entry.value().map();
        List<Star> stars = keys.get("stars").entries().stream()
                .filter(StarReader::isNamed)
                .map(star -> star(star.key(), star.value().map()))
                .toList();
        List<List<String>> lines = keys.get("lines").list().stream()
                .map(line -> line.list().stream().map(YamlValue::text).toList())
                .toList();
        Color color = Colors.read(keys, "color", Constellation.DEFAULT_COLOR);
        if (lines.isEmpty() || lines.stream().anyMatch(line -> line.size() < 2)) {
            keys.get("lines").error("must be lists of two or more stars each, such as [[Vega, Deneb, Altair]]");
            return Optional.empty();
        }
        return isNamed(entry) ? Optional.of(new Constellation(entry.key(), stars, lines, color)) : Optional.empty();
    }

    private static Star star(String name, YamlMap keys) {
        return new Star(
                name,
                Limit.RADIANS.read(keys.get("rightAscension")),
                SkyLimits.QUARTER_TURN.read(keys.get("declination")),
                SkyLimits.MAGNITUDE.read(keys.get("magnitude"), 1.5f),
                SkyLimits.WARMTH.read(keys.get("warmth"), 0));
    }

    private static List<StarEvent> events(YamlValue section, Atlas atlas, Limit day) {
        List<StarEvent> events = new ArrayList<>();
        for (YamlEntry entry : section.entries()) {
            YamlMap keys = entry.value().map();
            String target = keys.get("target").text();
            float elevation = SkyLimits.QUARTER_TURN.read(keys.get("elevation"), 0);
            int first = day.readWhole(keys.get("firstDay"), 1);
            int last = day.readWhole(keys.get("lastDay"), (int) SkyLimits.DAYS_PER_YEAR.max());
            boolean once = keys.get("once").flag(false);
            if (!atlas.has(target)) {
                keys.get("target").error("is no star or constellation. " + Spelling.advice(target, atlas.names()));
            } else if (events.size() == Stars.MAX_EVENTS) {
                entry.value().error("is over the limit of " + Stars.MAX_EVENTS + " star events");
            } else if (isNamed(entry)) {
                events.add(new StarEvent(entry.key(), target, elevation, first, last, once));
            }
        }
        return events;
    }

    private static boolean isNamed(YamlEntry entry) {
        if (entry.key().isBlank()) {
            entry.value().error("needs a name");
        }
        return !entry.key().isBlank();
    }
}
