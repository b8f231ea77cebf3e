package dev.colonnade.gameplay.character.internal.config;

import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.ground.GroundType;

/**
 * What characters do unless their own {@link MotionOverrides} says otherwise.
 *
 * @param feet whether feet are placed on the ground
 * @param look whether heads turn to their {@link Gaze}
 * @param lookCamera whether a player in the third person looks where the camera does
 * @param footstepDefault how a step sounds where there is no ground
 */
public record CharacterMotionConfig(
        boolean feet, boolean look, boolean footsteps, boolean lookCamera, GroundType footstepDefault) {
    public static final CharacterMotionConfig DEFAULTS =
            new CharacterMotionConfig(true, true, true, true, GroundType.GRASS);
}
