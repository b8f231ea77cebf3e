package dev.colonnade.scene.internal.frame;

import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.internal.draw.SceneFrames;
import java.util.List;

/** A service that gives a simulation's frames their particles. {@link SceneFrames} calls it, if the simulation has one. */
public interface ParticleSource {
    /** Says that frames will be drawn. Until then it need keep nothing. */
    void watch();

    /**
     * Brings the particles to the moment that is drawn.
     *
     * @param interpolation from the step before the latest (0) to the latest (1)
     * @return the batches that have any, valid until the simulation next changes
     */
    List<? extends ParticleBatch> advance(float interpolation);
}
