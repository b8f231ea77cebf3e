package dev.colonnade.world.internal.sky.stars;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.Star;
import dev.colonnade.world.sky.Stars;
import dev.colonnade.yaml.Spelling;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The stars and constellations of one sky, by name. Nothing is added to it once it has been handed on. */
public final class Atlas {
    private final Map<String, Star> stars = new LinkedHashMap<>();
    private final Map<String, Constellation> constellations = new LinkedHashMap<>();
    private final Map<String, Vector3fc> places = new LinkedHashMap<>();
    private int strokes;
    private int ownStars;

    /** With the real ones, or empty. */
    public Atlas(boolean real) {
        if (real) {
            RealStars.STARS.forEach(this::put);
            RealStars.CONSTELLATIONS.forEach(this::add);
        }
    }

    /** With a game's own too. One that does not fit throws an {@link IllegalArgumentException}. */
    public static Atlas of(boolean real, List<Constellation> own) {
        Atlas atlas = new Atlas(real);
        for (Constellation constellation : own) {
            atlas.problemWith(constellation).ifPresent(problem -> {
                throw new IllegalArgumentException("The constellation '" + constellation.name() + "' " + problem);
            });
            atlas.add(constellation);
        }
        return atlas;
    }

    /** What keeps a constellation from being added, as the rest of a sentence about it. */
    public Optional<String> problemWith(Constellation constellation) {
        Set<String> known = new LinkedHashSet<>(stars.keySet());
        if (has(constellation.name())) {
            return Optional.of("has the name of a star or of another constellation");
        }
        for (Star star : constellation.stars()) {
            if (has(star.name()) || star.name().equals(constellation.name()) || !known.add(star.name())) {
                return Optional.of("has a star '" + star.name() + "', and that name is taken");
            }
        }
        if (strokes + strokesOf(constellation) > Stars.MAX_STROKES) {
            return Optional.of("takes the sky over its limit of " + Stars.MAX_STROKES + " strokes");
        } else if (ownStars + constellation.stars().size() > Stars.MAX_OWN_STARS) {
            return Optional.of("takes the sky over its limit of " + Stars.MAX_OWN_STARS + " added stars");
        }
        return constellation.starNames().stream()
                .filter(name -> !known.contains(name))
                .findFirst()
                .map(name -> "has a line through '" + name + "', which is no star. " + Spelling.advice(name, known));
    }

    /** Takes one that has no problem. */
    public void add(Constellation constellation) {
        constellation.stars().forEach(this::put);
        Vector3f middle = new Vector3f();
        constellation.starNames().forEach(name -> middle.add(place(name)));
        constellations.put(constellation.name(), constellation);
        places.put(
                constellation.name(),
                middle.length() > 1e-3f
                        ? middle.normalize()
                        : place(constellation.starNames().getFirst()));
        strokes += strokesOf(constellation);
        ownStars += constellation.stars().size();
    }

    public Collection<Star> stars() {
        return Collections.unmodifiableCollection(stars.values());
    }

    public Collection<Constellation> constellations() {
        return Collections.unmodifiableCollection(constellations.values());
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(places.keySet());
    }

    public boolean has(String name) {
        return places.containsKey(name);
    }

    public boolean isStar(String name) {
        return stars.containsKey(name);
    }

    public Constellation constellation(String name) {
        Constellation found = constellations.get(name);
        if (found == null) {
            throw new IllegalArgumentException(
                    "The sky has no constellation '" + name + "'. " + Spelling.advice(name, constellations.keySet()));
        }
        return found;
    }

    /** The unit vector towards a star or the middle of a constellation, in equatorial axes. */
    public Vector3fc place(String name) {
        return requireNonNull(places.get(known(name)));
    }

    /** Gives a name back, if it is that of a star or a constellation. */
    public String known(String name) {
        if (!has(name)) {
            throw new IllegalArgumentException(
                    "The sky has no star or constellation '" + name + "'. " + Spelling.advice(name, names()));
        }
        return name;
    }

    private void put(Star star) {
        stars.put(star.name(), star);
        places.put(star.name(), Firmament.equatorial(star.rightAscension(), star.declination(), new Vector3f()));
    }

    private static int strokesOf(Constellation constellation) {
        return constellation.lines().stream().mapToInt(line -> line.size() - 1).sum();
    }
}
