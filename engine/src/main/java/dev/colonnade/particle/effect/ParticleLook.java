package dev.colonnade.particle.effect;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Layers;
import java.util.List;
import java.util.Optional;

/**
 * How particles are drawn: as unlit squares that face the camera. Each of the lists is a curve over a particle's life, whose
 * values are evenly spaced from its birth to its death.
 */
public sealed interface ParticleLook permits LookValues {
    /** The most values in a curve. */
    int MAX_KEYS = 8;

    /** The most frames along a side of a sheet. */
    int MAX_FRAMES = 256;

    /** How a particle mixes with what is behind it. */
    enum Blend {
        /** It covers that, as smoke does. These are sorted. */
        ALPHA,
        /** It adds light, as fire does. */
        ADDITIVE
    }

    /** The sprites that need no file. */
    enum Shape {
        /** Fades from its middle to its rim. */
        GLOW,
        /** A ragged cloud, different for each particle. */
        PUFF,
        DISC,
        RING,
        SQUARE
    }

    Blend blend();

    /** What is drawn if there is no texture. */
    Shape shape();

    /** An image, or a sheet whose frames are shown once over a life, row by row from the top. */
    Optional<Texture> texture();

    int columns();

    int rows();

    /** In linear RGB. */
    List<Color> colors();

    /** Multiplies the colours; over 1, they can bloom. */
    float brightness();

    List<Float> alphas();

    /** Multiplies a particle's size. */
    List<Float> growth();

    /** The seconds of its travel by which a particle is drawn longer, along its way. */
    float stretch();

    /** A mask of the {@link Layers} that they are on. */
    int layers();
}
