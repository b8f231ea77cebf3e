package dev.colonnade.world.internal.sky.state;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Lines;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.sky.Bearing;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.Star;
import dev.colonnade.world.sky.StarEvent;
import dev.colonnade.world.sky.Stars;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@link Stars}, over the sky's memory and the chart. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class StarService implements Stars, SimulationService, LiveService {
    private static final Limit ANGLE = Limit.radians(0, 3.1416);

    private Heavens heavens;
    private NightSky night;

    public StarService() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        heavens = simulation.service(Heavens.class);
        night = simulation.service(NightSky.class);
    }

    @Override
    public List<Star> catalog() {
        return List.copyOf(night.atlas().stars());
    }

    @Override
    public List<Constellation> constellations() {
        return List.copyOf(night.atlas().constellations());
    }

    @Override
    public List<Constellation> constellationsOf(String star) {
        night.atlas().known(star);
        return constellations().stream()
                .filter(constellation -> constellation.starNames().contains(star))
                .toList();
    }

    @Override
    public void add(Constellation constellation) {
        Map<String, Constellation> own = ownByName();
        own.put(constellation.name(), constellation);
        setOwn(own);
    }

    @Override
    public void remove(String constellation) {
        Map<String, Constellation> own = ownByName();
        if (own.remove(night.atlas().constellation(constellation).name()) == null) {
            throw new IllegalArgumentException(
                    "'" + constellation + "' is real and cannot be removed. Hide it instead.");
        }
        setOwn(own);
    }

    @Override
    public Bearing bearing(String name) {
        return Bearing.of(night.directionOf(name, new Vector3f()));
    }

    @Override
    public Optional<Star> identify(Vector3fc direction, float radians) {
        if (!(direction.length() > 0 && Float.isFinite(direction.length()))) {
            throw new IllegalArgumentException("A direction must be finite and not zero: " + direction);
        }
        Vector3f way = direction.normalize(new Vector3f());
        Vector3f toStar = new Vector3f();
        Firmament firmament = heavens.firmament();
        double least = 2 * Curves.sin(ANGLE.check("radians", radians) / 2);
        Star nearest = null;
        for (Star star : night.atlas().stars()) {
            firmament.fromEquatorial(night.atlas().place(star.name()), toStar);
            if (toStar.y > 0 && toStar.distance(way) <= least) {
                least = toStar.distance(way);
                nearest = star;
            }
        }
        return night.areStarsOut() ? Optional.ofNullable(nearest) : Optional.empty();
    }

    @Override
    public List<Constellation> visibleConstellations(float elevation) {
        SkyLimits.QUARTER_TURN.check("elevation", elevation);
        return constellations().stream()
                .filter(figure -> night.areStarsOut() && bearing(figure.name()).elevation() >= elevation)
                .sorted(Comparator.comparingDouble(
                        figure -> -bearing(figure.name()).elevation()))
                .toList();
    }

    @Override
    public float visibility() {
        return night.visibility(0);
    }

    @Override
    public void setVisibility(float visibility, float seconds) {
        fadeVisibility(List.of(Limit.SHARE.check("visibility", visibility), 1f), seconds);
    }

    @Override
    public void resetVisibility(float seconds) {
        fadeVisibility(Starscape.UNSET, seconds);
    }

    @Override
    public Lines lines() {
        return heavens.starscape().lines();
    }

    @Override
    public void setLines(Lines lines) {
        heavens.set(heavens.starscape().withLines(lines));
    }

    @Override
    public void setShown(String constellation, boolean shown, float seconds) {
        Starscape.Style style =
                styleOf(night.atlas().constellation(constellation).name());
        Fade fade = style.shown().towards(List.of(shown ? 1f : 0f, 1f), heavens.now(), seconds);
        setStyle(constellation, new Starscape.Style(fade, style.color(), style.highlight()));
    }

    @Override
    public void setColor(String constellation, Color color, float seconds) {
        fadeColor(constellation, List.of(color.r(), color.g(), color.b(), 1f), seconds);
    }

    @Override
    public void resetColor(String constellation, float seconds) {
        fadeColor(constellation, Starscape.NO_COLOR, seconds);
    }

    private void fadeColor(String constellation, List<Float> numbers, float seconds) {
        Starscape.Style style =
                styleOf(night.atlas().constellation(constellation).name());

        Fade fade = style.color().towards(numbers, heavens.now(), seconds);
        setStyle(constellation, new Starscape.Style(style.shown(), fade, style.highlight()));
    }

    @Override
    public void highlight(String name, Color color, float seconds) {
        SkyLimits.SECONDS.check("seconds", seconds);
        setHighlight(name, new Starscape.Highlight(color, heavens.now(), seconds, false));
    }

    @Override
    public void pulse(String name, Color color, int cycles) {
        float seconds = SkyLimits.SECONDS.check("cycles", cycles) * Starscape.Highlight.PULSE_SECONDS;
        setHighlight(name, new Starscape.Highlight(color, heavens.now(), seconds, true));
    }

    @Override
    public void clearHighlight(String name) {
        setHighlight(name, null);
    }

    @Override
    public boolean discover(String name) {
        if (isDiscovered(name)) {
            return false;
        }
        night.setDiscovered(name, true);
        Starscape stars = heavens.starscape();
        heavens.set(stars.withUntold(
                Stream.concat(stars.untold().stream(), Stream.of(name)).toList()));
        return true;
    }

    @Override
    public boolean undiscover(String name) {
        boolean was = isDiscovered(name);
        night.setDiscovered(name, false);
        return was;
    }

    @Override
    public boolean isDiscovered(String name) {
        return night.isDiscovered(night.atlas().known(name));
    }

    @Override
    public List<String> discoveries() {
        return night.discoveries();
    }

    @Override
    public Progress progress() {
        Atlas atlas = night.atlas();
        List<String> found = atlas.names().stream().filter(night::isDiscovered).toList();
        int stars = (int) found.stream().filter(atlas::isStar).count();
        return new Progress(
                stars,
                atlas.stars().size(),
                found.size() - stars,
                atlas.constellations().size());
    }

    @Override
    public void addEvent(StarEvent event) {
        night.atlas().known(event.target());
        Stream<Starscape.Watch> added = Stream.of(new Starscape.Watch(event, false));
        heavens.set(heavens.starscape()
                .withWatches(Stream.concat(watchesBeside(event.name()), added).toList()));
    }

    @Override
    public boolean removeEvent(String event) {
        Starscape stars = heavens.starscape();
        heavens.set(stars.withWatches(watchesBeside(event).toList()));
        return heavens.starscape().watches().size() < stars.watches().size();
    }

    @Override
    public void setMap(Texture map) {
        night.setMap(requireNonNull(map, "map"));
    }

    @Override
    public void resetMap() {
        night.setMap(null);
    }

    private Stream<Starscape.Watch> watchesBeside(String event) {
        return heavens.starscape().watches().stream()
                .filter(watch -> !watch.event().name().equals(event));
    }

    private Map<String, Constellation> ownByName() {
        Map<String, Constellation> own = new LinkedHashMap<>();
        heavens.starscape().own().forEach(constellation -> own.put(constellation.name(), constellation));
        return own;
    }

    private void setOwn(Map<String, Constellation> byName) {
        List<Constellation> own = List.copyOf(byName.values());
        heavens.set(heavens.starscape()
                .withOwn(own, Atlas.of(heavens.config().stars().real(), own)));
    }

    private void fadeVisibility(List<Float> numbers, float seconds) {
        Starscape stars = heavens.starscape();
        heavens.set(stars.withVisibility(stars.visibility().towards(numbers, heavens.now(), seconds)));
    }

    private void setHighlight(String name, Starscape.@Nullable Highlight highlight) {
        Starscape.Style style = styleOf(night.atlas().known(name));
        setStyle(name, new Starscape.Style(style.shown(), style.color(), highlight));
    }

    private Starscape.Style styleOf(String name) {
        return heavens.starscape().styleOf(name);
    }

    private void setStyle(String name, Starscape.Style style) {
        heavens.set(heavens.starscape().withStyle(name, style));
    }
}
