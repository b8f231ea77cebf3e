package dev.colonnade.gameplay.cinematic;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a game's shots and sequences on an engine, to whose thread it belongs, and shows them. */
public interface Cinematics {
    /** The input action that skips what is playing. */
    String SKIP = "skipCinematic";

    /**
     * Plays a shot or sequence from the next step on, in place of any other.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    void play(CinematicKind kind, String id);

    /** Ends what is playing in the next step. The camera is then where it was, in the same mode. */
    void stop();

    boolean isPlaying();

    Optional<CinematicState> playing();

    float lengthSeconds(CinematicKind kind, String id);

    /** Where a shot would put the camera so many seconds in, with the entities where they are now. */
    CameraPose pose(String shot, double seconds);

    /** Views the scene through a shot that goes back and forth while nothing plays, as behind a title; or for null, no longer. */
    void setBackdrop(@Nullable String shot);
}
