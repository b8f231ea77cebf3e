package dev.colonnade.render.internal.frame;

import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleLook;
import java.lang.foreign.MemorySegment;

/** Particles of one look, as they are at the moment that is drawn. Each column holds a float for each of them. */
public interface ParticleBatch {
    /** The most particles in a frame. */
    int MAX_PARTICLES = ParticleEffect.MAX_PARTICLES;

    /** The most batches in a frame. */
    int MAX_BATCHES = 1 << 10;

    /** The first of three columns: x, y and z, measured as the instances' transforms are. */
    int POSITION = 0;

    /** The first of three, in metres a second. */
    int VELOCITY = 3;

    /** From 0 at its birth to 1 at its death. */
    int LIFE = 6;

    /** Its width in metres, before its look's growth. It never changes, and so also tells it from others. */
    int SIZE = 7;

    /** Its turn about the line of sight, in radians. */
    int ANGLE = 8;

    int COLUMNS = 9;

    ParticleLook look();

    int count();

    /** Read-only and not copied. It may be longer than the count. */
    MemorySegment column(int number);
}
