package dev.colonnade.gameplay.character;

import dev.colonnade.gameplay.ground.GroundType;
import java.util.List;

/**
 * Plays the footsteps and sounds of characters' clips, and reports their events, within 40 m of the camera. It
 * belongs to the engine's thread, and changes no state.
 */
public interface ClipSounds {

    /**
     * Plays a step at a point that is measured as entities' positions are.
     *
     * @return the sound that it chose: {@code footstep-wood} and the like if the game has that, or else {@code footstep},
     *     or else one that it makes, {@code made:wood}
     */
    String playFootstep(GroundType type, float x, float y, float z);

    /** A copy of the last 200 events, oldest first. */
    List<CharacterEvents.AnimEvent> eventLog();
}
