package dev.colonnade.steering.internal;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Route;
import dev.colonnade.steering.Seek;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The places that an agent keeps in its {@link Seek}, {@link Route} and {@link Roam}, for code that changes their space. */
public final class AgentPlaces {
    /** The components in a state bag, each with its field that a game gives a place or a list of them. */
    private static final Map<String, String> FIELDS = Map.of("seek", "point", "roam", "home", "route", "points");

    private AgentPlaces() {}

    /** A copy of a state bag with those places changed. A coordinate that a place leaves out counts as 0. */
    public static Map<String, @Nullable Object> mapped(
            Map<String, ? extends @Nullable Object> bag, UnaryOperator<Vector3> change) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>(bag);
        FIELDS.forEach((component, field) -> {
            if (bag.get(component) instanceof Map<?, ?> fields && fields.get(field) != null) {
                Map<Object, @Nullable Object> changed = new LinkedHashMap<>(fields);
                changed.put(field, mappedValue(fields.get(field), change));
                copy.put(component, changed);
            }
        });
        return copy;
    }

    /** A copy of a state bag whose absolute places, and what it gives of its {@code position}, are measured from an origin. */
    public static Map<String, @Nullable Object> local(Map<String, ? extends @Nullable Object> bag, WorldOrigin origin) {
        if (origin.equals(WorldOrigin.ZERO)) {
            return new LinkedHashMap<>(bag);
        }
        UnaryOperator<Vector3> move = place -> between(WorldOrigin.ZERO, origin, place);
        Map<String, @Nullable Object> copy = mapped(bag, move);
        if (bag.get("position") instanceof Map<?, ?> given && mappedValue(given, move) instanceof Map<?, ?> whole) {
            Map<Object, @Nullable Object> position = new LinkedHashMap<>(whole);
            position.keySet().retainAll(given.keySet());
            copy.put("position", position);
        }
        return copy;
    }

    /** Measures an entity's places from another origin, between steps. A path that it was following is found again. */
    public static void rebase(Simulation simulation, long entity, WorldOrigin from, WorldOrigin to) {
        UnaryOperator<Vector3> move = place -> between(from, to, place);
        if (simulation.has(entity, Seek.class)) {
            simulation.set(entity, moved(simulation.get(entity, Seek.class), move));
        }
        if (simulation.has(entity, Route.class)) {
            simulation.set(entity, moved(simulation.get(entity, Route.class), move));
        }
        if (simulation.has(entity, Roam.class)) {
            simulation.set(entity, moved(simulation.get(entity, Roam.class), move));
        }
        if (simulation.has(entity, Navigator.class)) {
            simulation.set(entity, Navigator.DEFAULTS);
        }
    }

    private static Seek moved(Seek seek, UnaryOperator<Vector3> move) {
        return new Seek(
                seek.active(), move.apply(seek.point()), seek.target(), seek.reach(), seek.brakes(), seek.arrived());
    }

    private static Route moved(Route route, UnaryOperator<Vector3> move) {
        List<Vector3> points = route.points().stream().map(move).toList();
        return new Route(route.active(), points, route.repeat(), route.reach(), route.next(), route.backwards());
    }

    private static Roam moved(Roam roam, UnaryOperator<Vector3> move) {
        Roam.Leg leg = new Roam.Leg(
                roam.leg().walking(), move.apply(roam.leg().spot()), roam.leg().seconds());
        return new Roam(
                roam.active(),
                roam.radius(),
                roam.speed(),
                roam.minPause(),
                roam.maxPause(),
                roam.hasHome(),
                move.apply(roam.home()),
                leg);
    }

    private static Vector3 between(WorldOrigin from, WorldOrigin to, Vector3 place) {
        Position at = to.local(from.x() + place.x(), from.y() + place.y(), from.z() + place.z());
        return new Vector3(at.x(), at.y(), at.z());
    }

    /** What is no place stays as it is, for the spawn to refuse. */
    private static @Nullable Object mappedValue(@Nullable Object value, UnaryOperator<Vector3> change) {
        if (value instanceof List<?> places) {
            return places.stream().map(place -> mappedValue(place, change)).toList();
        }
        if (!(value instanceof Map<?, ?> given) || !given.values().stream().allMatch(Number.class::isInstance)) {
            return value;
        }
        Vector3 to = change.apply(new Vector3(along(given, "x"), along(given, "y"), along(given, "z")));
        Map<Object, @Nullable Object> place = new LinkedHashMap<>(given);
        place.putAll(Map.of("x", to.x(), "y", to.y(), "z", to.z()));
        return place;
    }

    private static float along(Map<?, ?> place, String axis) {
        return place.get(axis) instanceof Number number ? number.floatValue() : 0;
    }
}
