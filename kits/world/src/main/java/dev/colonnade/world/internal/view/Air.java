package dev.colonnade.world.internal.view;

import dev.colonnade.mesh.Texture;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The light and the weather where the camera is, as one frame's views tell one another. Colours are linear light. The first
 * values are those of a clear noon, and stay in a level that has no sky or no weather.
 */
public final class Air {
    // Written by the weather.

    /** The share of the sky that the weather covers with cloud. The sky's own clouds may cover more. */
    public float cloudCover;

    /** How dark those clouds are, from 0 to 1. */
    public float cloudGloom;

    /** What the weather leaves of the lights, from 0 to 1. */
    public float brightness = 1;

    /** The light of a stroke of lightning, from 0 to 1. */
    public float flash;

    /** What a metre of the weather's fog hides, or 0. */
    public float fogDensity;

    /** That fog's colour by day. */
    public final Vector3f fogColor = new Vector3f();

    /** What the weather multiplies the wind's speed by. */
    public float windFactor = 1;

    /** From 0 to 1. */
    public float rain;

    public float snowfall;

    /** The ground, from dry at 0 to soaked at 1. */
    public float wetness;

    /** The share of level ground that fallen snow covers. */
    public float snowCover;

    // Written by the sky.

    /** The unit vector towards the sun or the moon, whichever lights the scene. */
    public final Vector3f toLight = new Vector3f(-0.3f, 0.8f, 0.5f).normalize();

    /** That light's colour times its intensity. */
    public final Vector3f light = new Vector3f(1);

    /** What the sky gives a surface that faces up. */
    public final Vector3f ambient = new Vector3f(0.35f, 0.4f, 0.5f);

    public final Vector3f zenith = new Vector3f(0.12f, 0.28f, 0.65f);
    public final Vector3f horizon = new Vector3f(0.6f, 0.72f, 0.85f);

    /**
     * The sky with its clouds and fog and without the sun's disc, or null if the level has none. It is the same texture in every
     * frame: a panorama of colours, which a unit vector reads at {@code vec2(0.5 + atan(z, x) / 2pi, acos(y) / pi)}.
     */
    public @Nullable Texture sky;

    /** What that texture's colours are to be multiplied by. */
    public float skyScale = 1;

    /** The air's velocity along X and Z, in metres a second, with its gusts and the weather's factor. */
    public final Vector2f wind = new Vector2f(2, 1);

    /** From the start of spring at 0, to 1. */
    public float yearProgress = 0.3f;

    // Written by the water.

    public boolean isUnderwater;

    public Air() {}
}
