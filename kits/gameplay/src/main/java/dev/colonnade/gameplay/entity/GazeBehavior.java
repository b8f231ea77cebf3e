package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.GazeRef;

/** Sets a character's {@link Gaze}. */
@Behavior
public final class GazeBehavior {
    @Op
    void lookAt(GazeRef gaze, Gaze.Layer layer, Gaze.Target target) {
        gaze.set(gaze.get().with(layer, target));
    }

    @Op
    void stopLooking(GazeRef gaze, Gaze.Layer layer) {
        lookAt(gaze, layer, Gaze.Target.NONE);
    }
}
