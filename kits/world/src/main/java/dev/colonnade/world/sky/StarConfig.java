package dev.colonnade.world.sky;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level's night sky. Immutable. */
public sealed interface StarConfig permits StarConfigValues {
    StarConfig DEFAULTS =
            new StarConfigValues(true, 7000, 1, Optional.empty(), Stars.Lines.DISCOVERED, List.of(), List.of());

    /** Whether it has the earth's brightest stars and their constellations. */
    boolean real();

    /** How many nameless stars the sky's seed scatters, less those that would touch another. */
    int count();

    /** Multiplies its brightness, or the map's. */
    float milkyWay();

    /** The asset path of a panorama that replaces the nameless stars and the Milky Way. */
    Optional<String> map();

    Stars.Lines lines();

    /** The game's own. */
    List<Constellation> constellations();

    List<StarEvent> events();

    StarConfig withLines(Stars.Lines value);

    StarConfig withReal(boolean value);

    StarConfig withCount(int value);

    StarConfig withMilkyWay(float value);

    /** Null makes it empty. */
    StarConfig withMap(@Nullable String value);

    StarConfig withConstellations(List<Constellation> values);

    StarConfig withEvents(List<StarEvent> values);
}
