package dev.colonnade.audio;

import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.joml.Matrix4fc;

/**
 * What belongs to one simulation, and so to one level: its named sounds, its entities' sounds and its echo areas. They are
 * paused while another simulation is running, and closed with this one. Use it on the engine's thread, between steps.
 */
public interface Soundscape {
    /** Empty in a game with no audio channels. */
    static Optional<Soundscape> of(Simulation simulation) {
        return simulation.hasService(Soundscape.class)
                ? Optional.of(simulation.service(Soundscape.class))
                : Optional.empty();
    }

    /** The game's, which all its soundscapes share. */
    AudioManager audio();

    /** As {@link AudioManager#createSound}, for a sound that belongs here. Several may have one name. One that is closed gives up its name. */
    Sound createSound(String name, SoundConfig config);

    /**
     * Makes a sound that is at the origin of a transform.
     *
     * @param transform into absolute coordinates, or into the space of the carrier's entity
     * @param carrier the node whose entity it moves and goes with, or {@link AdoptedNode#NONE}
     */
    Sound createSound(String name, SoundConfig config, Matrix4fc transform, AdoptedNode carrier);

    /**
     * The first sound of a name: a key of the level's {@code sounds}, the name of a node that has a sound, or what was given
     * to {@link #createSound}.
     *
     * @throws IllegalArgumentException if there is none
     */
    Sound sound(String name);

    /** Completes, on any thread, when each named sound's file has been read or found wanting. A level can await it. */
    CompletableFuture<?> loaded();

    /** It counts from the end of the frame. */
    void addEchoArea(EchoArea area);

    /** Returns whether it was there. */
    boolean removeEchoArea(EchoArea area);
}
