package dev.colonnade.world.sky;

import java.util.List;
import org.joml.Vector3f;

/**
 * The sun, the moon and whatever else a level or a game hangs in the sky. All of it is state. An unknown name throws an
 * {@link IllegalArgumentException}.
 */
public interface SkyBodies {
    /** How many there may be, with the sun and the moon. */
    int MAX_BODIES = 16;

    /** The sun, the moon, and the others in the order of their adding. */
    List<SkyBody> all();

    /** As it was last set, whether or not it has finished fading. */
    SkyBody get(String name);

    /** Adds a body or replaces the one of its name. Its colour, intensity, size and visibility fade, and its place changes at once. */
    void set(SkyBody body, float seconds);

    /** As it was when the level declared it or the game added it, for giving back one of its properties. */
    SkyBody original(String name);

    /** Makes it its {@link #original} again. */
    default void reset(String name, float seconds) {
        set(original(name), seconds);
    }

    /** The sun and the moon cannot be removed, but may be made invisible. */
    void remove(String name);

    Bearing bearing(String name);

    /** Stores the unit vector towards it, with no garbage. */
    Vector3f direction(String name, Vector3f result);

    /** How far east of the sun its orbit has taken it: from new at 0, by full at 0.5, up to 1. */
    float phase(String name);
}
