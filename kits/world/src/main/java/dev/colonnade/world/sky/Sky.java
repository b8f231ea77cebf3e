package dev.colonnade.world.sky;

import dev.colonnade.mesh.Color;
import java.util.List;
import org.joml.Vector2f;

/**
 * The wind, the clouds, the colours and the rare sights of the sky. All but the {@link Lighting} is state. A change fades in over
 * its {@code seconds} of game time, and the getters give where it will end.
 */
public interface Sky {
    /** How many shows may run at once. */
    int MAX_SHOWS = 16;

    Wind wind();

    void setWind(Wind wind, float seconds);

    /** Stores the air's velocity along X and Z just now, in metres a second: with its gusts, and without the weather's factor. */
    Vector2f windVelocity(Vector2f result);

    Clouds clouds();

    void setClouds(Clouds clouds, float seconds);

    SkyColors colors();

    void setColors(SkyColors colors, float seconds);

    /** Goes back to the level's. */
    void resetColors(float seconds);

    default void apply(SkyPreset preset, float seconds) {
        setColors(preset.colors(), seconds);
        setClouds(preset.clouds(), seconds);
    }

    /** Replaces the light of the open sky, whatever the time and the weather. */
    void setAmbient(Color color, float intensity, float seconds);

    void resetAmbient(float seconds);

    /**
     * Starts a show, which moves neither the sun nor the moon: an eclipse of one that has set is not seen.
     *
     * @throws IllegalStateException if {@link #MAX_SHOWS} are running, or the level has no sky
     */
    SkyShow start(SkyShow.Kind kind, float seconds, float strength);

    /** Ends a show now, and its picture within a second. False if it is not running. */
    boolean cancel(int id);

    /** Those that are running, the oldest first. */
    List<SkyShow> shows();

    Lighting lighting();

    void setLighting(Lighting lighting);

    /** Has the next frame take the environment light from the sky afresh. */
    void refreshEnvLight();
}
