package dev.colonnade.audio;

/**
 * Lets behaviors and once-a-step systems make sound; they take it as {@code @Writes}. What they ask for is done at the end
 * of the frame, and not at all in a step that a rollback replays, or in a game with no audio channels. It answers nothing and
 * logs its errors, so the state cannot depend on it.
 */
public interface SoundCues {
    /** Plays a sound once. It belongs to the level and not to any entity, so it outlasts a despawn. It cannot loop. */
    void play(SoundConfig config);

    /** As {@link #play(SoundConfig)}, at a point that is measured as entities' positions are. */
    void playAt(SoundConfig config, float x, float y, float z);

    /** Plays each of the level's sounds that has this {@linkplain Soundscape#sound name}. */
    void play(String name);

    /** Stops them. */
    void stop(String name);

    /** Plays a sound of an entity's {@link SoundBehavior}, and nothing if it has none of that name. */
    void play(long entity, String name);

    /** Stops the sounds of every entity's {@link SoundBehavior}, loops too. Each can be played again. All other sounds play on. */
    void stopEntitySounds();
}
