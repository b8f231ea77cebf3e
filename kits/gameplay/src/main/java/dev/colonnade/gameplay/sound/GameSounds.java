package dev.colonnade.gameplay.sound;

import dev.colonnade.audio.SoundConfig;

/** The sounds of a game's {@code audioPlan}. Systems and behaviors take it as {@code @Reads}, and any thread may call it. */
public interface GameSounds {
    boolean has(String id);

    /**
     * The sound of an ID, ready to be played.
     *
     * @throws IllegalArgumentException if the game has none
     */
    SoundConfig get(String id);
}
