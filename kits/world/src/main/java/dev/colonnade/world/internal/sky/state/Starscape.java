package dev.colonnade.world.internal.sky.state;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.StarConfig;
import dev.colonnade.world.sky.StarEvent;
import dev.colonnade.world.sky.Stars;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a level and a game have made of the night sky.
 *
 * @param own the constellations beside the real ones
 * @param visibility an override's value times its weight, and the weight
 * @param untold what has been discovered since the last step
 */
public record Starscape(
        List<Constellation> own,
        Stars.Lines lines,
        Map<String, Style> styles,
        Fade visibility,
        List<Watch> watches,
        List<String> untold) {
    /** An override that has no weight. */
    static final List<Float> UNSET = List.of(0f, 0f);

    static final List<Float> NO_COLOR = List.of(0f, 0f, 0f, 0f);

    /** A star event, and whether its target was in view in the last step. */
    public record Watch(StarEvent event, boolean inView) {}

    /** How one star or constellation is drawn. Each fade is an override's values times its weight, and then the weight. */
    public record Style(Fade shown, Fade color, @Nullable Highlight highlight) {
        public static final Style PLAIN = new Style(Fade.at(UNSET), Fade.at(NO_COLOR), null);
    }

    /**
     * A highlight, with its times in seconds.
     *
     * @param seconds 0 for one that stays
     */
    public record Highlight(Color color, double start, float seconds, boolean pulses) {
        static final float PULSE_SECONDS = 1.5f;
        private static final float FADE_SECONDS = 0.3f;

        /** From 0 to 1. */
        public float strength(double now) {
            double age = now - start;
            float left = seconds == 0 ? 1 : Curves.smooth(0, Math.min(FADE_SECONDS, seconds), (float) (seconds - age));
            return pulses ? left * (float) (1 - Curves.cos(Math.TAU * age / PULSE_SECONDS)) / 2 : left;
        }
    }

    /** The styles are in the order of their names, as a restore gives them, so that equal ones have equal digests. */
    public Starscape {
        styles = Collections.unmodifiableMap(new TreeMap<>(styles));
    }

    static Starscape of(StarConfig config) {
        List<Watch> watches =
                config.events().stream().map(event -> new Watch(event, false)).toList();
        return new Starscape(config.constellations(), config.lines(), Map.of(), Fade.at(UNSET), watches, List.of());
    }

    public Style styleOf(String name) {
        return styles.getOrDefault(name, Style.PLAIN);
    }

    /** It forgets all that was said of the stars and constellations that the atlas no longer has. */
    Starscape withOwn(List<Constellation> next, Atlas atlas) {
        Map<String, Style> kept = new TreeMap<>(styles);
        kept.keySet().retainAll(atlas.names());
        return new Starscape(
                next,
                lines,
                kept,
                visibility,
                watches.stream()
                        .filter(watch -> atlas.has(watch.event().target()))
                        .toList(),
                untold.stream().filter(atlas::has).toList());
    }

    Starscape withLines(Stars.Lines next) {
        Map<String, Style> unset = new TreeMap<>(styles);
        unset.replaceAll((_, style) -> new Style(Fade.at(UNSET), style.color(), style.highlight()));
        return new Starscape(own, next, unset, visibility, watches, untold);
    }

    Starscape withStyle(String name, Style style) {
        Map<String, Style> next = new TreeMap<>(styles);
        next.put(name, style);
        next.values().removeIf(Style.PLAIN::equals);
        return new Starscape(own, lines, next, visibility, watches, untold);
    }

    Starscape withVisibility(Fade next) {
        return new Starscape(own, lines, styles, next, watches, untold);
    }

    Starscape withWatches(List<Watch> next) {
        SkyLimits.count("star events", next.size(), Stars.MAX_EVENTS);
        return new Starscape(own, lines, styles, visibility, next, untold);
    }

    Starscape withUntold(List<String> next) {
        return new Starscape(own, lines, styles, visibility, watches, next);
    }
}
