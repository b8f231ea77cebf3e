package dev.colonnade.animation;

import dev.colonnade.render.CharacterDetail;
import dev.colonnade.rig.Pose;

/** Changes how near characters are drawn, as inverse kinematics does. The game's state, bone queries and attachments never see it. */
@FunctionalInterface
public interface PoseAdjuster {
    /**
     * Called between steps, once a frame for each character within {@link CharacterDetail#nearMetres} that is drawn by its
     * skeleton. It may read the simulation, and must not change it.
     *
     * @param pose as the clips give it at the moment that is drawn, and valid only during the call
     * @param interpolation that moment, from the step before the latest (0) to the latest (1)
     */
    void adjust(long entity, Pose pose, float interpolation);
}
