package dev.colonnade.world.sky;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.spatial.Viewport;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The named stars and the constellations. All but the {@linkplain #setMap map} is state. A {@code name} is that of a star or a
 * constellation unless it says which; an unknown one throws an {@link IllegalArgumentException}. A change fades in over its
 * {@code seconds} of game time.
 */
public interface Stars {
    /** How many strokes all constellations may have together, the real ones too. */
    int MAX_STROKES = 750;

    /** How many stars a game may add. */
    int MAX_OWN_STARS = 1000;

    int MAX_EVENTS = 256;

    /** Which constellations have their lines drawn. */
    enum Lines {
        /** Only those that are highlighted. */
        OFF,
        /** Those that are discovered or shown, and not hidden. */
        DISCOVERED,
        /** Those that are not hidden. */
        ALL
    }

    /** How many have been discovered, of how many this level's sky has. */
    record Progress(int stars, int allStars, int constellations, int allConstellations) {}

    List<Star> catalog();

    List<Constellation> constellations();

    /** Those whose lines pass through a star. */
    List<Constellation> constellationsOf(String star);

    /** Adds a game's own, or replaces the one of its name. */
    void add(Constellation constellation);

    /** Removes a game's own, with its stars and the star events that watch any of them. It throws if another's lines need those. */
    void remove(String constellation);

    /** Of a star, or of the middle of a constellation. */
    Bearing bearing(String name);

    /** The named star nearest to a direction and within so many radians of it, if that is above the horizon and the stars are out. */
    Optional<Star> identify(Vector3fc direction, float radians);

    /** The same for a point on the screen, within a fortieth of the field of view. */
    default Optional<Star> identify(Viewport viewport, float x, float y) {
        return identify(
                viewport.screenToRay(x, y).direction(), viewport.camera().fovY() / 40);
    }

    /** Those whose middle is at least so many radians high, the highest first; none unless the stars are out. */
    List<Constellation> visibleConstellations(float elevation);

    /** From 0 by day to 1 at night, whatever the clouds. From a half on, the stars are out. */
    float visibility();

    /** Replaces that, whatever the time. */
    void setVisibility(float visibility, float seconds);

    void resetVisibility(float seconds);

    Lines lines();

    /** Sets which have their lines drawn, and forgets which were shown or hidden one by one. */
    void setLines(Lines lines);

    /** Shows or hides one constellation's lines. */
    void setShown(String constellation, boolean shown, float seconds);

    /** Colours a constellation's lines. */
    void setColor(String constellation, Color color, float seconds);

    /** Gives them the colour that they were declared with. */
    void resetColor(String constellation, float seconds);

    /** Rings a star or lights a constellation's lines for so many seconds, or with 0 until it is cleared. It shows by day too. */
    void highlight(String name, Color color, float seconds);

    /** A highlight that swells and fades so many times, a second and a half for each, or with 0 until it is cleared. */
    void pulse(String name, Color color, int cycles);

    void clearHighlight(String name);

    /** False if it had been discovered, and then no event tells of it. */
    boolean discover(String name);

    /** False if it had not been discovered. */
    boolean undiscover(String name);

    boolean isDiscovered(String name);

    /** The names of all that has been discovered, the latest last. Some may be of another level's sky. */
    List<String> discoveries();

    Progress progress();

    /** Adds one, or replaces the one of its name. */
    void addEvent(StarEvent event);

    /** False if there is none of that name. */
    boolean removeEvent(String event);

    /** Replaces the nameless stars and the Milky Way by a panorama. It is no state. */
    void setMap(Texture map);

    /** Brings the level's own back. */
    void resetMap();
}
